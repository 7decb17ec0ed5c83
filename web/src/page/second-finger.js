// A browser makes no click of a tap while another finger is on the screen, so this makes one.
// Without it, a thumb that rests on the margin would stop all play.

const STILL_WITHIN_PX = 10;
const LONGEST_TAP_MS = 1000;

export function tapBesideRestingFingers() {
  /** @type {Map<number, PointerEvent>} Each finger that came down beside another, and is still. */
  const tapping = new Map();
  let hasJustTapped = false;

  addEventListener("pointerdown", (event) => {
    hasJustTapped = false;
    if (event.pointerType === "touch" && !event.isPrimary) tapping.set(event.pointerId, event);
  });
  addEventListener("pointermove", ({ pointerId, x, y }) => {
    const down = tapping.get(pointerId);
    if (down && Math.hypot(x - down.x, y - down.y) > STILL_WITHIN_PX) tapping.delete(pointerId);
  });
  addEventListener("pointercancel", ({ pointerId }) => tapping.delete(pointerId));
  addEventListener("pointerup", ({ pointerId, clientX, clientY, timeStamp }) => {
    const down = tapping.get(pointerId);
    tapping.delete(pointerId);
    if (!down || timeStamp - down.timeStamp > LONGEST_TAP_MS) return;
    const details = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    document.elementFromPoint(clientX, clientY)?.dispatchEvent(new MouseEvent("click", details));
    hasJustTapped = true;
  });

  // Where a browser does make the click itself, it must not count twice.
  const dropTwin = (/** @type {MouseEvent} */ click) => {
    if (!hasJustTapped || click.detail === 0) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener("click", dropTwin, { capture: true });
}
