// The player's language, and the page's own few sentences in it. The rest come from the engine.

export const LANGUAGE = preferredLanguage();

function preferredLanguage() {
  const offered = [...Object.keys(TRANSLATIONS), "en"];
  /** @param {string} code */
  const family = (code) => code.split("-")[0];
  for (const wanted of navigator.languages) {
    if (offered.includes(wanted)) return wanted;
    const relative = offered.findLast((code) => family(code) === family(wanted));
    if (relative) return relative;
  }
  return "en";
}

/**
 * The build collects these for the translators, so `english` must be a literal.
 * @param {string} english
 * @param {Record<string, string | number | undefined>} values
 */
export function translate(english, values = {}) {
  const template = TRANSLATIONS[LANGUAGE]?.[english] ?? english;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
