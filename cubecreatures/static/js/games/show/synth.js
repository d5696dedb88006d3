// Turns notes into samples. Plain arithmetic, so every browser and the tests hear the same thing.

export const RATE = 22050;
const ATTACK_SECONDS = 0.004;

/**
 * @typedef {object} Note
 * @property {keyof typeof WAVES | "noise"} wave
 * @property {number} pitch In hertz. For noise, the middle of its band.
 * @property {number} [slide] The pitch that it ends on.
 * @property {number} [at] In seconds.
 * @property {number} length In seconds.
 * @property {boolean} [swells] Loudest in the middle, where other notes are struck.
 * @property {number} [gain]
 */

/** @satisfies {Record<string, (angle: number) => number>} */
const WAVES = {
  pure: Math.sin,
  wood: (angle) => 0.75 * Math.sin(angle) + 0.25 * Math.sin(4 * angle),
  horn: (angle) => Math.tanh(2.5 * Math.sin(angle)) * 0.6 + 0.25 * Math.sin(2 * angle),
  metal: (angle) => (Math.sin(angle) + Math.sin(2.76 * angle) + Math.sin(5.4 * angle)) / 2.5,
};

/**
 * @param {Note["wave"]} wave
 * @returns {(step: number) => number} Gives the next sample, `step` radians on.
 */
function oscillator(wave) {
  let [angle, seed, low, band] = [0, 1, 0, 0];
  return (step) => {
    angle += step;
    if (wave !== "noise") return WAVES[wave](angle);
    seed = (seed * 48271) % 2147483647;
    low += step * band;
    band += step * (seed / 2 ** 30 - 1 - low - 0.7 * band);
    return band / Math.sqrt(step);
  };
}

/**
 * @param {Note[]} notes
 * @param {number} peak How loud the loudest sample is, up to 1.
 */
export function render(notes, peak) {
  const seconds = Math.max(...notes.map(({ at = 0, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * RATE) + 1);
  for (const { wave, pitch, slide = pitch, at = 0, length, swells, gain = 1 } of notes) {
    const [next, first, count] = [oscillator(wave), Math.floor(at * RATE), length * RATE];
    for (let index = 0; index < count; index++) {
      const done = index / count;
      const struck = Math.min(1, index / RATE / ATTACK_SECONDS) * (1 - done) ** 2;
      const loudness = swells ? Math.sin(Math.PI * done) ** 2 : struck;
      const hertz = pitch * (slide / pitch) ** done;
      samples[first + index] += gain * loudness * next((2 * Math.PI * hertz) / RATE);
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}
