// The referee's box: its examples, its picked cards, and reading an answer aloud.
import { remember, remembered } from "../storage.js";
import { hush, say, startSpeech } from "./show/speech.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".referee"));
const box = /** @type {HTMLInputElement} */ (document.getElementById("referee-question"));
const found = /** @type {HTMLElement} */ (document.getElementById("referee-found"));
const said = /** @type {HTMLElement} */ (document.getElementById("referee-said"));
const voice = /** @type {HTMLElement} */ (document.getElementById("referee-voice"));
const dialog = form.closest("dialog");
let aloud = Boolean(remembered("referee-voice") ?? remembered("voice"));

/**
 * The question is told too, since a yes or no belongs to it and not to what was typed.
 * @param {Element} part
 */
function tell(part) {
  const answer = part.querySelector("[data-spoken]");
  const question = answer?.closest("details")?.querySelector("summary");
  const text = `${question?.textContent ?? ""} ${answer?.textContent ?? ""}`.trim();
  if (text === said.textContent) return;
  said.textContent = text;
  if (aloud && text) say(text);
}

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[data-example]")) {
    box.value = target.textContent ?? "";
    form.requestSubmit();
  }
  const answer = target.closest("summary")?.closest("details");
  if (answer && !answer.open) tell(answer);
});

// What was typed was for the last card, or for the other way of asking.
form.addEventListener("input", ({ target }) => {
  if (target !== box) box.value = "";
});

found.addEventListener("htmx:afterSwap", () => {
  tell(found);
  if (document.activeElement === document.body) found.querySelector("summary")?.focus();
});

voice.addEventListener("click", () => {
  aloud = !aloud;
  remember("referee-voice", aloud);
  voice.setAttribute("aria-pressed", String(aloud));
  hush();
  said.textContent = "";
  tell(found);
});
voice.setAttribute("aria-pressed", String(aloud));
startSpeech(voice);

// The table underneath has keys of its own.
dialog?.addEventListener("keydown", (event) => event.stopPropagation());
dialog?.addEventListener("close", () => {
  hush();
  box.select();
});
