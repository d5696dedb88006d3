// The quick entry's number pad, which types into its box.
import { NumberPad } from "../number-pad.js";

/**
 * @param {HTMLElement} element
 * @param {HTMLInputElement} box
 * @param {string[]} cards Every card's number.
 * @param {{typed: () => void, entered: (number: string) => void}} entry
 * @returns {() => void} To call when the box changes in any other way.
 */
export function workPad(element, box, cards, { typed, entered }) {
  const pad = new NumberPad(element);
  let isResetting = false;
  const narrowed = () => {
    if (isResetting) return;
    box.value = element.querySelector("output")?.textContent ?? "";
    typed();
  };
  const reset = () => {
    isResetting = true;
    pad.ask({ cards, narrowed, done: entered, unknown: entered });
    isResetting = false;
  };
  reset();
  return reset;
}
