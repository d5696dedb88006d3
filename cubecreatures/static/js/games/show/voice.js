// When a page with a #voice button reads aloud: if this device asks for it, or for a player who can't read.
import { remember, remembered } from "../../storage.js";
import { hush, say, startSpeech } from "./speech.js";

const button = /** @type {HTMLElement} */ (document.getElementById("voice"));
let wanted = Boolean(remembered("voice"));
let narrating = false;
let lastLine = "";
// Switching a narrator off lasts for this game, so that the next child isn't left in silence.
let silenced = remembered("silenced") === location.pathname;

const isOn = () => wanted || (narrating && !silenced);
const draw = () => button.setAttribute("aria-pressed", String(isOn()));

/**
 * Resolves once it has been said.
 * @param {string} text
 */
export function speak(text) {
  lastLine = text;
  return isOn() ? say(text) : Promise.resolve();
}

/** @param {boolean} cannotRead Of whoever is playing. */
export function narrate(cannotRead) {
  narrating = cannotRead;
  draw();
}

button.addEventListener("click", () => {
  silenced = isOn();
  wanted = !silenced && !narrating;
  remember("voice", wanted);
  remember("silenced", silenced ? location.pathname : null);
  draw();
  if (silenced) hush();
  else say(lastLine);
});
draw();
startSpeech(button);
