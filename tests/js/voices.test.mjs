import assert from "node:assert/strict";
import test from "node:test";
import { bestVoice, spoken } from "../../cubecreatures/static/js/games/show/voices.js";

const voice = (name, lang, more) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const apple = (name, lang, uri) =>
  voice(name, lang, { voiceURI: `com.apple.${uri}`, default: true });
const APPLE = [
  apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
  apple("Cloches", "en-US", "speech.synthesis.voice.Bells"),
  apple("Mamie", "en-US", "eloquence.en-US.Grandma"),
  apple("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
  apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
];

test("where every voice is the default, a plain one in the person's accent reads", () => {
  assert.equal(bestVoice(APPLE, "en-US").name, "Samantha");
  assert.equal(bestVoice(APPLE, "en-gb").name, "Daniel");
  assert.equal(bestVoice(APPLE.slice(0, 2), "en-US"), undefined);
});

test("a real default is kept, unless it would send the words away", () => {
  const chosen = voice("Hazel", "en-GB", { default: true });
  assert.equal(bestVoice([voice("Zira", "en-US"), chosen], "en-US"), chosen);
  assert.equal(bestVoice([{ ...chosen, localService: false }], "en-GB"), undefined);
});

test("a sum is read in words", () => {
  assert.equal(spoken(". It says −2. 6 × 2 = 12"), "It says minus 2. 6 times 2 makes 12");
});
