/** An error whose cause the page can put into words. */
export class Failure extends Error {
  /** @param {import("../protocol.js").Problem} problem */
  constructor(problem) {
    super(JSON.stringify(problem));
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @returns {import("../protocol.js").Problem}
 */
export function problemOf(error) {
  if (error instanceof Failure) return error.problem;
  const lines = String(error).trim().split("\n");
  return { kind: "crashed", detail: lines.at(-1) }; // A traceback's last line.
}
