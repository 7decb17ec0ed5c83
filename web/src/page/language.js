// The player's language, and the page's own few sentences in it. The rest come from the engine.

import { root } from "./dom.js";

const OFFERED = [...Object.keys(TRANSLATIONS), "en"];

export const BROWSER_LANGUAGE = preferredByBrowser();

/** The language in use. Each frame sets it, and until the first it is read from the settings. */
export const language = () => root.lang;

root.lang = OFFERED.find((code) => code === chosenInSettings()) ?? BROWSER_LANGUAGE;

function preferredByBrowser() {
  /** @param {string} code */
  const family = (code) => code.split("-")[0];
  for (const wanted of navigator.languages) {
    if (OFFERED.includes(wanted)) return wanted;
    const relative = OFFERED.findLast((code) => family(code) === family(wanted));
    if (relative) return relative;
  }
  return "en";
}

function chosenInSettings() {
  try {
    // Until the engine has first run after an update, only an earlier format has them.
    const settings = localStorage["shapeshadow.3.settings"] ?? localStorage["shapeshadow.settings"];
    return JSON.parse(settings ?? "{}").language;
  } catch {
    return undefined;
  }
}

/**
 * The build collects these for the translators, so `english` must be a literal.
 * @param {string} english
 * @param {Record<string, string | number | undefined>} values
 */
export function translate(english, values = {}) {
  const template = TRANSLATIONS[language()]?.[english] ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
