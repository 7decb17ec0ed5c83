// What passes between the page and the engine. `shell/app.py` is the other end.

/** @typedef {Record<string, string | undefined>} Target An element's `data-` attributes. */

/**
 * A `report` tells what came of something that only the page could do. A `step` lets the engine
 * carry on with long work, and a `sync` brings it nothing but a fresh context. A `turn` is a
 * drag on the solid, in pixels from where it began, and a `tick` moves a gliding solid on.
 * @typedef {{type: "route", route: string}
 *   | {type: "key", name: string, repeat: boolean}
 *   | {type: "swipe", direction: string}
 *   | {type: "press" | "secondary-press" | "focus", target: Target}
 *   | {type: "drag", source: Target, target: Target, released: boolean, nearby?: Target[]}
 *   | {type: "turn", dx: number, dy: number, released: boolean}
 *   | {type: "tick", ms: number}
 *   | {type: "edit", field: string, value: string}
 *   | {type: "upload", files: {name: string, base64: string}[]}
 *   | {type: "report", what: string}
 *   | {type: "step" | "sync"}} Message
 */

/**
 * The context goes with every message. It holds all that a pure engine cannot find out for itself.
 * @typedef {Surroundings & StorageNews} Context
 * @typedef {object} Surroundings
 * @property {string} date The local calendar date.
 * @property {string} language The browser's favourite among the languages that ship.
 * @property {string} locale The browser's first language, shipped or not, such as "ru" or "es-419".
 * @property {string} region The region that `locale` names, or else its likeliest, such as "RU".
 * @property {string} timeZone The computer's time zone, such as "Europe/Berlin".
 * @property {number} seed
 * @property {string} site The page's address without its route.
 * @property {boolean} early Whether the input was made before the engine had drawn anything.
 * @property {boolean} persistent Whether the browser has promised not to evict storage.
 * @property {string[]} kept The names of the lasting elements that the page has copies of.
 */

/** @typedef {Record<string, string | null>} Writes Each key has its text, or null if it is gone. */

/**
 * @typedef {object} StorageNews
 * @property {Writes} stored What has changed or been loaded since the last message.
 * @property {string[]} loaded Under each of these prefixes, `stored` has every key.
 * @property {"" | "stale" | "refused"} dropped Why the last frame's writes were dropped, if they were.
 * @property {"working" | "failing" | "unread" | "newer"} storage Writes may be failing, a read may
 *   have failed, or a later format may have opened it.
 */

/**
 * @typedef {object} StorageOrders
 * @property {Writes} writes They are stored in one transaction.
 * @property {boolean} mustBeStored Whether writes that storage refuses are dropped, and not held.
 * @property {string[]} needs All that is under these prefixes comes with the next message.
 */

/** @typedef {StorageOrders & {again: true}} Again The engine wants the same message once more. */

/**
 * @typedef {{type: "file", name: string, text: string}
 *   | {type: "save", name: string, text: string}
 *   | {type: "go", route: string}
 *   | {type: "sound", notes: number[]}
 *   | {type: "persist" | "forget-stills" | "clear-local-storage"}} Effect
 */

/**
 * This is all of the answer to a message that only moves the solid, and a part of any other.
 * @typedef {object} SolidFrame
 * @property {string | null} solid If it is set, it replaces what is inside `data-solid`.
 * @property {boolean} gliding Whether the engine wants a `tick`.
 */

/** @typedef {ScreenFrame & SolidFrame & StorageOrders} Frame The engine's answer to one message. */

/**
 * @typedef {object} ScreenFrame
 * @property {string} markup
 * @property {string | null} dialog
 * @property {string} title
 * @property {string} language The language of its words.
 * @property {string | null} route
 * @property {Record<string, string>} look `data-` attributes for the root element.
 * @property {{name: string, routes: string[], date: string | null} | null} still
 *   If it is set, the page keeps this frame, to show on those routes while the engine next starts.
 * @property {{language: string, opened: string[]}} firstPaint The next start needs to know the
 *   chosen language, and which games have been opened.
 * @property {string} say The words for a screen reader.
 * @property {string} focus A selector for the element that should take the focus.
 * @property {Effect[]} effects
 * @property {number | null} stepAfter Milliseconds until it wants a `step`, if it wants one.
 */

/** @typedef {(message: Message) => void} Send */

/**
 * Why the engine cannot run. `page/waiting.js` puts it into words.
 * @typedef {object} Problem
 * @property {"unreachable" | "refused" | "cut-short" | "damaged" | "unsupported" | "crashed"
 *   | "silent" | "no-program" | "no-webassembly" | "no-server"} kind
 * @property {string} [file]
 * @property {string | number} [detail] An HTTP status, or an error as the browser worded it.
 */

/**
 * A worker starts the engine, from the snapshot if it may and can, or else makes that snapshot.
 * @typedef {"resume" | "afresh" | "snapshot"} Job
 */

/**
 * @typedef {{order: "broadcast", channel: string}
 *   | {order: "cache"}
 *   | string} WorkerOrder A string is a message and its context, as JSON.
 */

/**
 * @typedef {{type: "progress", downloaded: number}
 *   | {type: "started", from: "snapshot" | "wheel", trampoline: string}
 *   | {type: "frame", number: number, json: string}
 *   | {type: "failed", problem: Problem}
 *   | {type: "done"}} WorkerReport `downloaded` runs from 0 to 1.
 */

export {};
