/** @param {string} name */
export function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined; // Firefox refuses one where storage is blocked.
  }
}
