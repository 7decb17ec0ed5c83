// Why the engine cannot run, in words.

import { translate } from "./language.js";

/** @param {import("../protocol.js").Problem} problem */
export function describeProblem({ kind, file, detail }) {
  const sentences = {
    unreachable: translate("{file} did not download: the connection failed.", { file }),
    refused: translate("{file} did not download: the server answered {detail}.", { file, detail }),
    "cut-short": translate("{file} did not download: it was cut short.", { file }),
    damaged: translate("{file} did not download: it is damaged.", { file }),
    unsupported: translate("This browser cannot run the engine: {detail}", { detail }),
    crashed: translate("The engine stopped with this error: {detail}", { detail }),
    silent: translate("The engine stopped answering."),
    "no-program": translate("The engine’s program did not download."),
    "no-webassembly": translate(
      "WebAssembly is switched off in this browser, and the puzzles run on it.",
    ),
    "no-server": translate(
      "This page was opened as a file, but it needs a web server. Run “{command}” in the project’s folder, or copy this folder to a web host.",
      { command: "python3 build.py serve" },
    ),
  };
  return sentences[kind];
}

/** @param {import("../protocol.js").Problem} problem */
export const retryCanHelp = ({ kind }) => kind !== "no-webassembly" && kind !== "no-server";
