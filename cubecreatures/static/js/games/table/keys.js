// Keyboard play: the arrows go round what glows, and the focus follows the game.
import { table } from "./board.js";

let byKeyboard = false;

// On a phone the card that is held up covers the hand, and its buttons stand in for it.
const reachable = () => [...table.querySelectorAll("button.glow")].filter((button) => getComputedStyle(button).visibility === "visible");

export function focusGlow() {
  if (!byKeyboard || document.querySelector("dialog[open]")) return;
  const buttons = reachable();
  const best = buttons.find((button) => button.matches(".hinted")) ?? buttons.find((button) => button.closest("#answers")) ?? buttons[0];
  (best ?? table.querySelector("#back:not([hidden])"))?.focus();
}

document.addEventListener("pointerdown", () => (byKeyboard = false));
document.addEventListener("keydown", (event) => {
  byKeyboard = true;
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const buttons = reachable();
  if (!step || event.altKey || !buttons.length || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
});
