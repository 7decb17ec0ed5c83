/**
 * A second way for frames to reach the page. After a tap, Chromium holds back a worker's messages
 * until it has painted, for up to 17 ms, but it lets a broadcast through. So each frame is sent
 * both ways, and the page takes the first to arrive.
 * @param {string} name
 */
export function openExpressChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined; // Firefox refuses one where storage is blocked.
  }
}
