import assert from "node:assert/strict";
import test from "node:test";
import { SOUNDS, samplesOf } from "../../cubecreatures/static/js/games/show/sounds.js";
import { RATE } from "../../cubecreatures/static/js/games/show/synth.js";

const SLICE = Math.round(RATE / 40);
// Half an octave apart, over what a phone's speaker can play.
const BANDS = Array.from({ length: 9 }, (_, index) => 300 * 2 ** (index / 2));
const rendered = Object.keys(SOUNDS).map((name) => [name, samplesOf(name, 4)]);
const energy = (numbers) => numbers.reduce((sum, number) => sum + number * number, 0);

/** How loud each band is in each slice of the first two seconds. */
function spectrogram(samples) {
  return BANDS.flatMap((hertz) => {
    const step = 2 * Math.sin((Math.PI * hertz) / RATE);
    let [low, band] = [0, 0];
    const filtered = samples.map((sample) => {
      low += step * band;
      band += step * (sample - low - 0.3 * band);
      return 0.3 * band;
    });
    const slice = (_, index) => filtered.subarray(index * SLICE, (index + 1) * SLICE);
    return Array.from({ length: 80 }, slice).map((part) => Math.sqrt(energy(part) / SLICE));
  });
}

function likeness(one, other) {
  const shared = one.reduce((sum, level, index) => sum + level * other[index], 0);
  return shared / Math.sqrt(energy(one) * energy(other));
}

test("each sound can be heard on a small speaker, and neither clips nor clicks", () => {
  for (const [name, samples] of [...rendered, ["huge hit", samplesOf("hit", 999)]]) {
    assert.ok(Math.max(...spectrogram(samples)) > 0.03, `${name} is too quiet`);
    assert.ok(
      samples.every((sample) => Math.abs(sample) < 0.95),
      `${name} clips`,
    );
    assert.ok(Math.abs(samples[0]) + Math.abs(samples.at(-1)) < 0.01, `${name} clicks`);
  }
});

test("no two sounds are alike in both pitch and rhythm", () => {
  const prints = rendered.map(([name, samples]) => [name, spectrogram(samples)]);
  const alike = prints.flatMap(([name, print], index) =>
    prints
      .slice(0, index)
      .flatMap(([other, its]) => (likeness(print, its) > 0.9 ? `${name} ${other}` : [])),
  );
  assert.deepEqual(alike, []);
});

test("a hit grows with its damage", () => {
  const energies = [1, 3, 8, 20].map((damage) => energy(samplesOf("hit", damage)));
  assert.ok(energies.slice(1).every((more, index) => more > 1.5 * energies[index]));
});
