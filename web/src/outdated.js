// Asks the player to update a browser that is older than the floor. It runs first and alone, in
// ES5, because such a browser may not even parse the rest.

/** Between them, these are missing from Chrome 110, Firefox 111 and Safari 16.3. */
function isRecent() {
  var lookbehind = "(?<=a)b"; // As a literal, it would stop this script from parsing.
  try {
    return (
      CSS.supports("top", "calc(cos(0deg) * 1cqh)") &&
      "inert" in HTMLElement.prototype &&
      new RegExp(lookbehind).test("ab")
    );
  } catch (_) {
    return false;
  }
}

/** The first of the browser's languages that we speak. */
function preferredLanguage() {
  var offered = Object.keys(TRANSLATIONS).concat("en");
  var matches = (navigator.languages || [navigator.language]).map((wanted) => {
    var relatives = offered.filter((code) => code.split("-")[0] === wanted.split("-")[0]);
    return relatives.indexOf(wanted) < 0 ? relatives.pop() : wanted;
  });
  return matches.filter(Boolean)[0] || "en";
}

/** @param {string} english */
function translate(english) {
  var template = TRANSLATIONS[preferredLanguage()]?.[english] || english;
  return template.replace(/\{(\w+)\}/g, (_, browser) => FLOOR[browser]);
}

function askForUpdate() {
  var panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
  var parts = panel.children;
  parts[0].textContent = translate("Please update your browser");
  parts[1].textContent = translate(
    "These puzzles need at least Chrome {chrome}, Firefox {firefox} or Safari {safari}. On an iPad or iPhone, update the system.",
  );
  panel.removeChild(parts[2]); // Retry cannot help.
  panel.lang = preferredLanguage();
  // Not left to the style sheet, which this browser may not understand.
  [].forEach.call(document.body.children, (/** @type {HTMLElement} */ part) => {
    if (part !== panel) part.style.display = "none";
  });
  panel.removeAttribute("hidden");
}

if (!isRecent()) {
  document.documentElement.setAttribute("data-engine", "failed");
  document.addEventListener("DOMContentLoaded", askForUpdate);
}
