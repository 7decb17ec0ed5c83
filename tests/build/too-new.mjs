// Usage: node too-new.mjs < job.json > names.json
// Names what some CSS and JavaScript use that a browser of the floor lacks, by MDN's tables.

import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const require = createRequire(new URL("../../web/", import.meta.url));
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { transform } = require("lightningcss");

const job = JSON.parse(await text(process.stdin));
const floor = Object.entries(job.floor);

function isOldEnough({ support }) {
  const covers = (version, { version_added: added, flags }) =>
    added && !flags && Number(added.replace("≤", "")) <= Number(version);
  return floor.every(([browser, version]) =>
    [support[browser]].flat().some((entry) => !entry.alternative_name && covers(version, entry)),
  );
}

/** A name that the tables know only as a new thing. One with an older meaning too gets by. */
function isTooNew(...features) {
  const known = features.flatMap((feature) => feature?.__compat ?? []);
  return known.length > 0 && !known.some(isOldEnough);
}

const matches = (source, pattern) => [...source.matchAll(pattern)].map((match) => match[1]);

/** Whatever a tree of the tables has under a name, at any depth. */
function everywhere(tree, name) {
  return Object.entries(tree).flatMap(([key, branch]) =>
    key === "__compat" ? [] : [...(key === name ? [branch] : []), ...everywhere(branch, name)],
  );
}

function* inStyles(source) {
  // What a sheet asks about first may be as new as it likes.
  const visitor = { Rule: { supports: () => [] } };
  const sheet = String(transform({ code: Buffer.from(source), minify: true, visitor }).code);
  const selectors = matches(sheet, /([^{};]+)\{/g).join(" ");
  const declarations = new Set(matches(sheet, /[{;]([\w-]+:[^{};]*)(?=[;}])/g));
  const values = [...declarations].join(";");

  if (selectors.includes("&")) yield "nesting";
  for (const name of matches(sheet, /@([a-z-]+)/g)) {
    if (isTooNew(css["at-rules"][name])) yield `@${name}`;
  }
  for (const name of matches(selectors, /:([a-z-]+)/g)) {
    if (isTooNew(css.selectors[name])) yield `:${name}`;
  }
  for (const name of new Set(matches(values, /([a-z-]+)\(/g))) {
    if (isTooNew(...everywhere(css.types, name))) yield `${name}()`;
  }
  for (const unit of new Set(matches(values, /[^\w#-][\d.]+([a-z]+)/g))) {
    if (isTooNew(css.types.length[unit])) yield unit;
  }
  for (const declaration of declarations) {
    const [name, ...words] = declaration.split(/[^\w-]+/);
    const property = css.properties[name];
    if (isTooNew(property)) yield name;
    else for (const word of words) if (isTooNew(property?.[word])) yield `${name}: ${word}`;
  }
}

function* inScripts(source) {
  const globals = { ...api, ...javascript.builtins };
  const owners = [...Object.values(globals), ...Object.values(javascript.builtins.Intl)];
  const common = ["Array", "Set", "Iterator", "Navigator", "HTMLElement"].map((it) => globals[it]);
  const code = source.replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  for (const name of new Set(matches(code, /\b([A-Za-z]\w{2,})/g))) {
    const meanings = [globals[name], ...owners.flatMap((it) => [it[name], it[`${name}_static`]])];
    if (!isTooNew(...meanings)) continue;
    // A plain word may be one of our own, so it counts only where an everyday object has it.
    const isCommon = common.some((owner) => owner[name]) && code.includes(`.${name}`);
    if (isCommon || /[A-Z]/.test(name)) yield name;
  }
  for (const path of new Set(matches(code, /\b([A-Z]\w+\.\w+)/g))) {
    const [owner, name] = path.split(".");
    if (isTooNew(globals[owner]?.[name], globals[owner]?.[`${name}_static`])) yield path;
  }
}

console.log(JSON.stringify([...new Set([...inStyles(job.css), ...inScripts(job.js)])]));
