// Which of a device's voices reads aloud, and how it is handed a sum.

// Apple's jokes and robots. Their names are translated, but their addresses are not.
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
const ROBOTIC =
  /\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;

/** @type {Record<string, string>} */
const SPOKEN = { "+": "plus", "−": "minus", "×": "times", "=": "makes" };

/**
 * Only a voice that is on the device will do, so that no word is sent anywhere.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language The person's, such as `en-GB`.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, language) {
  // Apple marks every voice as the default.
  const hasDefault = voices.filter((voice) => voice.default).length === 1;
  /** @param {SpeechSynthesisVoice} voice */
  const label = (voice) => `${voice.name} ${voice.voiceURI}`;
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(!ROBOTIC.test(label(voice))) +
    2 * Number(hasDefault && voice.default) +
    Number(voice.lang.replace("_", "-").toLowerCase() === language.toLowerCase());
  return voices
    .filter((voice) => voice.localService && /^en/.test(voice.lang) && !NOVELTY.test(label(voice)))
    .sort((one, other) => merit(other) - merit(one))[0];
}

/**
 * Voices skip some signs, and read others as letters.
 * @param {string} text
 */
export function spoken(text) {
  const words = text.replace(/[+−×=]/g, (sign) => ` ${SPOKEN[sign]} `);
  return words.replace(/\s+/g, " ").replace(/^[. ]+/, "");
}
