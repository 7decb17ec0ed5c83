// Firefox 112 has no `color-mix()`, and no tool can work out a mix of variables beforehand. So
// there, a mix is whichever colour makes up most of it.

/** One word, or one call with calls inside it. */
const TERM = String.raw`[^\s(),]+(?:\((?:[^()]|\([^()]*\))*\))?`;
const MIX = new RegExp(
  String.raw`color-mix\(\s*in \w+,\s*(${TERM}) (${TERM}),\s*(${TERM})\s*\)`,
  "g",
);

// A variable that is `initial` gives its fallback, and one that is blank gives nothing.
const SWITCH = `
  :root { --mixed: initial; --unmixed: ; }
  @supports not (color: color-mix(in oklab, red, red)) {
    :root { --mixed: ; --unmixed: initial; }
  }`;

/** @param {string} css */
export function withMixFallbacks(css) {
  const switched = css.replace(MIX, (mix, first, share, second) => {
    const most = Number.parseFloat(share) > 50 ? first : second;
    return `var(--mixed, ${mix}) var(--unmixed, ${most})`;
  });
  return switched + SWITCH;
}
