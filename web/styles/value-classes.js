// Classes that each set one variable. They stand in for `style` attributes, which the page's
// security policy forbids.
const NUMBERS = ["rows", "cols", "x", "y", "n"];
const LARGEST = 10;
const PAINTS = [
  ..."night coral gold teal violet sky leaf rose wood cream".split(" "),
  ..."coal slate cherry orange grass".split(" "),
];

/** `x-3` sets `--x: 3`. */
const numbers = NUMBERS.flatMap((name) =>
  Array.from({ length: LARGEST + 1 }, (_, value) => `.${name}-${value}{--${name}:${value}}`),
);
/** `paint-gold` sets `--paint` to the `--gold` of tokens.css. */
const paints = PAINTS.map((paint) => `.paint-${paint}{--paint:var(--${paint})}`);

export const valueClasses = [...numbers, ...paints].join("");
