// Named for the site's address, so a second copy on the same origin keeps its own.

/** @param {string} site */
export const filesCache = (site) => `shapeshadow files ${site}`;

/** @param {string} site */
export const snapshotCache = (site) => `shapeshadow snapshot ${site}`;
