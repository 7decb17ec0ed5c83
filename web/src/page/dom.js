export const root = document.documentElement;

/** @param {string} id An element that index.html always has. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {HTMLElement} parent
 * @param {string} selector An element that index.html always has there.
 */
export function within(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Whether the screen is for a small child, so that no stray key or click may interrupt it. */
export const isChildproof = () => document.querySelector("[data-childproof]") !== null;

/**
 * Run as soon as the body is parsed.
 * @param {() => void} action
 */
export function onReady(action) {
  if (document.readyState !== "loading") action();
  else document.addEventListener("readystatechange", action, { once: true });
}

/** @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words twice are spoken twice.
  const line = document.createElement("p");
  line.textContent = text;
  // All that is outside an open dialog is inert, and so is never read out.
  byId(byId("dialog").hasAttribute("open") ? "dialog-live" : "live").replaceChildren(line);
}
