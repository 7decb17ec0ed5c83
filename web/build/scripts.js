// Bundles one script for the oldest browsers. Reads a JSON job on stdin, and writes to stdout.

import { text } from "node:stream/consumers";
import { buildSync } from "esbuild";

/**
 * @typedef {object} Job
 * @property {string} entry
 * @property {Record<string, string>} floor
 * @property {Record<string, unknown>} [constants]
 * @property {import("esbuild").BuildOptions} [options] In place of the usual ones.
 */

/** @type {Job} */
const job = JSON.parse(await text(process.stdin));

const { outputFiles, warnings } = buildSync({
  entryPoints: [job.entry],
  format: "iife",
  define: Object.fromEntries(
    Object.entries({ ...job.constants, "process.env.NODE_ENV": "production" }).map(
      ([name, value]) => [name, JSON.stringify(value)],
    ),
  ),
  bundle: true,
  minify: true,
  write: false,
  legalComments: "none",
  target: Object.entries(job.floor).map((browser) => browser.join("")),
  ...job.options,
});
process.stdout.write(outputFiles?.[0].contents ?? "");
process.exitCode = warnings.length ? 1 : 0;
