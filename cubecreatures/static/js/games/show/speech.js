// Reading aloud. Whether to is the page's business.
import { bestVoice, spoken } from "./voices.js";

const MS_TO_START = 1200;
// Safari may fill its list of voices late, and without saying so.
const MS_TO_LOOK_AGAIN = [300, 1500];

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** The last line, until it is heard to start. */
let unspoken = "";
let hasBeenTapped = false;

const findVoice = () => synthesis && bestVoice(synthesis.getVoices(), navigator.language);

export function hush() {
  unspoken = "";
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/**
 * Interrupts whatever is being said. Resolves once it has been said, or is clearly not going to be.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export function say(text) {
  hush();
  unspoken = text;
  const voice = findVoice();
  if (!voice) return Promise.resolve();
  const words = new SpeechSynthesisUtterance(spoken(text));
  Object.assign(words, { voice, lang: voice.lang });
  return new Promise((resolve) => {
    const dropped = setTimeout(resolve, MS_TO_START);
    words.onstart = () => {
      if (unspoken === text) unspoken = "";
      clearTimeout(dropped);
      // Some browsers never tell of the end.
      setTimeout(resolve, 1500 + 90 * words.text.length);
    };
    words.onend = words.onerror = resolve;
    synthesis?.speak(words);
  });
}

// Apple drops all speech until one call is made inside a tap, even a silent one.
function unlock() {
  if (hasBeenTapped) return;
  hasBeenTapped = true;
  if (unspoken && findVoice()) say(unspoken);
  else synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

/**
 * Call it once, with the page's button for reading aloud, which is hidden while there is no voice.
 * @param {HTMLElement} button
 */
export function startSpeech(button) {
  function look() {
    const hadNone = button.hidden;
    button.hidden = !findVoice();
    if (hadNone && unspoken) say(unspoken);
  }
  look();
  synthesis?.addEventListener?.("voiceschanged", look);
  for (const ms of MS_TO_LOOK_AGAIN) setTimeout(look, ms);
  for (const type of ["click", "keydown"]) addEventListener(type, unlock, true);
  addEventListener("pagehide", hush);
}
