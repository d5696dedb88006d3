// What appears under a finger takes no tap for a moment, or a double tap would do two things.

const MOMENT = 350;

/** @param {Element | null | undefined} element */
export function ignoreSecondTap(element) {
  element?.setAttribute("aria-disabled", "true");
  setTimeout(() => element?.removeAttribute("aria-disabled"), MOMENT);
}

document.addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element && event.target.closest("#draft [aria-disabled]")))
      return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
