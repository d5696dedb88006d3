// Reading aloud, only with a voice that is on this device, so that no word is sent anywhere.
import { byId } from "./board.js";
import { remember, remembered } from "../../storage.js";

const button = byId("voice");
let on = remembered("voice", false);
let voice;

function findVoice() {
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && v.lang.startsWith("en"));
  voice = voices.find((v) => v.default) ?? voices.find((v) => v.lang === navigator.language) ?? voices[0];
  button.hidden = !voice;
}

// Resolves once it has been said. Some browsers never tell, hence the timer.
export function speak(text) {
  if (!on || !voice) return Promise.resolve();
  speechSynthesis.cancel();
  const words = new SpeechSynthesisUtterance(text.replaceAll("×", "times ").replace(/^\. /, ""));
  words.voice = voice;
  return new Promise((resolve) => {
    words.onend = words.onerror = resolve;
    setTimeout(resolve, 1500 + 90 * text.length);
    speechSynthesis.speak(words);
  });
}

if (window.speechSynthesis) {
  findVoice();
  speechSynthesis.addEventListener?.("voiceschanged", findVoice);
}
button.setAttribute("aria-pressed", on);
button.addEventListener("click", () => {
  remember("voice", (on = !on));
  button.setAttribute("aria-pressed", on);
  if (on) speak(`${byId("about").innerText}. ${byId("say").innerText}`);
  else speechSynthesis.cancel();
});
