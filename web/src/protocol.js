// What passes between the page and the engine. `shell/app.py` is the other end.

/** @typedef {Record<string, string | undefined>} Target An element's `data-` attributes. */

/**
 * @typedef {{type: "route", route: string}
 *   | {type: "key", name: string, repeat: boolean}
 *   | {type: "swipe", direction: string}
 *   | {type: "press" | "focus", target: Target}
 *   | {type: "drag", source: Target, target: Target, released: boolean}
 *   | {type: "edit", field: string, value: string}
 *   | {type: "upload", base64: string}
 *   | {type: "sync"}} Message
 */

/**
 * Sent along with every message: all that a pure engine cannot find out for itself.
 * @typedef {object} Context
 * @property {string} date The local calendar date.
 * @property {number} seed
 * @property {string} site The page's address without its route.
 * @property {Record<string, string | null>} stored What changed in storage since the last message.
 * @property {boolean} unsaved Whether storage is refusing writes.
 */

/**
 * @typedef {{type: "copy", text: string}
 *   | {type: "share", text: string, url: string}
 *   | {type: "download", name: string, text: string}
 *   | {type: "print" | "persist" | "forget-stills"}} Effect
 */

/**
 * The engine's answer to one message.
 * @typedef {object} Frame
 * @property {string} markup
 * @property {string | null} dialog
 * @property {string} title
 * @property {string | null} route
 * @property {boolean} addsHistory
 * @property {Record<string, string>} look `data-` attributes for the root element.
 * @property {{name: string, routes: string[]} | null} still How to keep this frame for next time.
 * @property {Record<string, string | null>} writes
 * @property {string} say
 * @property {string} focus A selector.
 * @property {Effect[]} effects
 */

/** @typedef {(message: Message) => void} Send */

/**
 * @typedef {{job: "start", mayResume: boolean, channel: string}
 *   | {job: "cache" | "snapshot"}
 *   | string} WorkerOrder A string is a message and its context, as JSON.
 */

/**
 * @typedef {{type: "progress", percent: number, stage: string}
 *   | {type: "started", resumed: boolean}
 *   | {type: "frame", number: number, json: string}
 *   | {type: "failed", reason: string}
 *   | {type: "done"}} WorkerReport
 */

export {};
