// The second half of a double tap would land on whatever the first half brought up. It is known
// by its time and place, since on iOS a click's `detail` is always 1.

const SOON = 450;
const NEAR = 36;

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Tap */

/**
 * @param {Tap | null} first
 * @param {Tap} second
 */
export function isDoubleTap(first, second) {
  if (!first) return false;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < SOON && apart < NEAR;
}

/** @param {string} except A selector for what is meant to be tapped again and again. */
export function ignoreDoubleTaps(except) {
  /** @type {Tap | null} */
  let counted = null;
  /** @type {Tap | null} A click from a key or a screen reader has no touch before it. */
  let touched = null;

  addEventListener("pointerdown", (event) => {
    touched = event;
  });
  addEventListener("keydown", () => {
    counted = touched = null;
  });
  addEventListener(
    "click",
    (event) => {
      const tap = touched;
      touched = null;
      if (!tap || /** @type {Element} */ (event.target).closest(except)) return;
      if (isDoubleTap(counted, tap)) {
        event.preventDefault();
        event.stopPropagation();
      } else counted = tap;
    },
    { capture: true },
  );
}
