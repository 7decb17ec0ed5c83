// The local date.

const CHECK_EVERY_MS = 1000;

export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

/**
 * It looks at the clock, because a timer set for midnight stops while the device sleeps.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, CHECK_EVERY_MS);
}
