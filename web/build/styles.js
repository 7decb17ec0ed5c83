// Joins the style sheets, and lowers them to what the oldest browsers understand. Reads a JSON job
// on stdin, and writes to stdout.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { browserslistToTargets, transform } from "lightningcss";
import { valueClasses } from "../styles/value-classes.js";
import { withMixFallbacks } from "./colour-mixes.js";

/** @type {{floor: Record<string, string>, sheets: string[], css: string}} */
const job = JSON.parse(await text(process.stdin));
const sheets = [...job.sheets.map((path) => readFileSync(path, "utf8")), valueClasses, job.css];
const browsers = Object.entries({ ...job.floor, ios_saf: job.floor.safari });

const { code, warnings } = transform({
  filename: "app.css",
  code: Buffer.from(withMixFallbacks(sheets.join("\n"))),
  minify: true,
  targets: browserslistToTargets(browsers.map((browser) => browser.join(" "))),
});
process.stdout.write(code);
for (const { message } of warnings) console.error(message);
process.exitCode = warnings.length ? 1 : 0;
