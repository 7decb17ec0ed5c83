// Whether the browser has promised to keep this site's storage.

let persistent = false;

export const isPersistent = () => persistent;

export const askToPersist = () => note(navigator.storage?.persist?.());

/** @param {Promise<boolean> | undefined} answer */
async function note(answer) {
  try {
    persistent = Boolean(await answer);
  } catch {
    persistent = false; // Storage is blocked.
  }
}

note(navigator.storage?.persisted?.());
