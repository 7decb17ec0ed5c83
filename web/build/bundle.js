// Bundles one script or the style sheets. Reads a JSON job on stdin, and writes to stdout.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { buildSync } from "esbuild";
import { numberClasses } from "../styles/numbers.js";

/** @type {{entry?: string, constants?: Record<string, unknown>, sheets?: string[], css?: string}} */
const job = JSON.parse(await text(process.stdin));

/** @type {import("esbuild").BuildOptions} */
const input = job.entry
  ? {
      entryPoints: [job.entry],
      format: "iife",
      define: Object.fromEntries(
        Object.entries({ ...job.constants, "process.env.NODE_ENV": "production" }).map(
          ([name, value]) => [name, JSON.stringify(value)],
        ),
      ),
    }
  : {
      stdin: {
        contents: [
          ...(job.sheets ?? []).map((path) => readFileSync(path, "utf8")),
          numberClasses,
          job.css,
        ].join("\n"),
        loader: "css",
      },
    };

const { outputFiles, warnings } = buildSync({
  ...input,
  bundle: true,
  minify: true,
  write: false,
  legalComments: "none",
  target: ["chrome123", "firefox128", "safari17.5"],
});
process.stdout.write(outputFiles?.[0].contents ?? "");
process.exitCode = warnings.length ? 1 : 0;
