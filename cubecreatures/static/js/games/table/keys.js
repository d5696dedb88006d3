// Keyboard play: the arrows go round what glows, and the focus follows the game.
import { all } from "./board.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
let byKeyboard = false;

/**
 * On a phone the card that is held up covers the hand, and some opponents are tucked away.
 * @param {Element} element
 */
export const isInSight = (element) => getComputedStyle(element).visibility === "visible";
export const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

const reachable = () => all("button.glow").filter(isInSight);

/** @param {HTMLElement} [advised] */
export function focusGlow(advised) {
  if (!byKeyboard || isDialogOpen()) return;
  const buttons = reachable();
  const best =
    advised ??
    buttons.find((button) => button.closest("#answers")) ??
    buttons.find((button) => !button.matches(".plate")) ??
    buttons[0];
  (best ?? all("#back:not([hidden])")[0])?.focus();
}

document.addEventListener("pointerdown", () => {
  byKeyboard = false;
});
document.addEventListener("keydown", (event) => {
  byKeyboard = true;
  const step = ARROWS[event.key];
  const buttons = reachable();
  if (!step || event.altKey || !buttons.length || isDialogOpen()) return;
  event.preventDefault();
  const focused = buttons.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  buttons.at((focused + step) % buttons.length)?.focus();
});
