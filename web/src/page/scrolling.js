// Going back to a screen finds it as it was left, by the browser's Back or by a link.

import { byId } from "./dom.js";

/** @typedef {{route: string, top: number, link?: string | null}} Place */

/** @type {Place[]} The screens that led to this one. */
let trail = [];

/** @param {string} route The screen that is about to be replaced. */
export function rememberPlace(route) {
  trail.push({ route, top: scrollY, link: document.activeElement?.getAttribute("href") });
}

/** @param {string} route The screen that has just been drawn. */
export function returnToPlace(route) {
  const index = trail.findIndex((place) => place.route === route);
  const place = trail[index];
  if (!place) return;
  trail = trail.slice(0, index);
  const links = [...byId("app").querySelectorAll("a")];
  links.find((link) => link.getAttribute("href") === place.link)?.focus();
  scrollTo(0, place.top);
}
