// Usage: node icons.js OUT_FOLDER. Draws the app's PNG icons from icon.svg.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

const rounded = readFileSync(new URL("../icon.svg", import.meta.url), "utf8");
// Where the platform cuts its own shape, the ground runs to the edge and the art keeps clear of it.
const square = rounded.replace(
  /<rect [^>]*fill=/,
  '<rect x="-20" y="-20" width="140" height="140" fill=',
);
const padded = square.replace('viewBox="0 0 100 100"', 'viewBox="-10 -10 120 120"');

/** @type {[name: string, svg: string, pixels: number][]} */
const icons = [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["icon-maskable", padded, 512],
  ["apple-icon", square, 180],
];
for (const [name, svg, value] of icons) {
  const png = new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  writeFileSync(join(process.argv[2], `${name}.png`), png);
}
