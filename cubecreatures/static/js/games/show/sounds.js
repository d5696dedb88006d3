// Every sound, as notes. speaker.js plays them.
import { render } from "./synth.js";

/** @typedef {import("./synth.js").Note} Note */
/** @typedef {keyof typeof SOUNDS} Sound */

const [C, D, E, G, A] = [523, 587, 659, 784, 880];
const BIGGEST_HIT = 20;

/**
 * @param {Note["wave"]} wave
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} length
 * @returns {Note[]}
 */
function tune(wave, pitches, gap, length, start = 0) {
  return pitches.map((pitch, index) => ({ wave, pitch, length, at: start + index * gap }));
}

/**
 * From 0 to 1.
 * @param {number} damage
 */
export const weightOf = (damage) => Math.sqrt(Math.min(damage, BIGGEST_HIT) / BIGGEST_HIT);

/** @satisfies {Record<string, (size: number) => [peak: number, ...notes: Note[]]>} */
export const SOUNDS = {
  tap: () => [0.3, { wave: "pure", pitch: 620, slide: 930, length: 0.07 }],
  nope: () => [0.3, ...tune("wood", [370, 311], 0.11, 0.13)],
  turn: () => [0.35, ...tune("pure", [G, 2 * C], 0.1, 0.3)],
  draw: () => [0.3, { wave: "noise", pitch: 1800, slide: 3400, length: 0.15, swells: true }],
  shuffle: () => [0.4, ...tune("noise", Array(11).fill(2600), 0.042, 0.04)],
  land: () => [
    0.55,
    { wave: "noise", pitch: 1100, length: 0.06 },
    { wave: "pure", pitch: 260, slide: 140, length: 0.11 },
  ],
  magic: () => [0.4, ...tune("pure", [2 * C, 2 * E, 2 * G, 2 * A, 4 * C], 0.055, 0.28)],
  reaction: () => [0.5, ...tune("horn", [A, A, 2 * D], 0.085, 0.13)],
  lunge: () => [0.45, { wave: "noise", pitch: 350, slide: 1500, length: 0.3, swells: true }],
  rattle: () => [
    0.5,
    ...[0, 0.06, 0.11, 0.2, 0.31, 0.39, 0.5].flatMap((at, bounce) => [
      ...tune("noise", [2200], 0, 0.025, at),
      ...tune("wood", [bounce % 2 ? 980 : 760], 0, 0.04, at),
    ]),
  ],
  /** Each line of a sum is a step higher. */
  count: (line) => [0.35, { wave: "wood", pitch: [C, E, G, 2 * C][line % 4], length: 0.18 }],
  miss: () => [0.35, { wave: "pure", pitch: 950, slide: 300, length: 0.5, swells: true }],
  double: () => [
    0.65,
    ...tune("horn", [C, G], 0.09, 0.14),
    ...tune("horn", [2 * C, 2 * E], 0, 0.5, 0.18),
  ],
  hit: (damage) => {
    const weight = weightOf(damage);
    const length = 0.04 + 0.56 * weight;
    return [
      0.3 + 0.6 * weight,
      { wave: "noise", pitch: 1500 - 700 * weight, slide: 300, length },
      { wave: "horn", pitch: 300 - 130 * weight, slide: 55, length },
    ];
  },
  shield: () => [0.6, ...tune("metal", [690, 1045], 0.012, 0.6)],
  stop: () => [0.5, ...tune("horn", [233, 247], 0, 0.26)],
  bounce: () => [
    0.5,
    { wave: "wood", pitch: 190, slide: 720, length: 0.2 },
    { wave: "wood", pitch: 260, slide: 900, length: 0.24, at: 0.14, gain: 0.6 },
  ],
  grow: () => [0.4, { wave: "pure", pitch: 392, slide: 2 * D, length: 0.34, swells: true }],
  defeat: () => [
    0.75,
    { wave: "noise", pitch: 3000, slide: 500, length: 0.4, gain: 2 },
    ...tune("metal", [1700, 1320, 1510, 990], 0.06, 0.16),
    ...tune("pure", [2 * D, 2 * G], 0.07, 0.25, 0.62),
  ],
  matchPoint: () => [0.6, ...tune("horn", [392, 392, 392, 466], 0.17, 0.3)],
  win: () => [
    0.75,
    ...tune("horn", [C, E, G, 2 * C, G], 0.13, 0.2),
    ...tune("horn", [C, G, 2 * C, 2 * E], 0.01, 1, 0.68),
  ],
  goodGame: () => [0.4, ...tune("wood", [E, D, E, G, C], 0.2, 0.5)],
};

/**
 * @param {Sound} sound
 * @param {number} [size] The damage of a hit, or the line of a sum.
 */
export function samplesOf(sound, size = 0) {
  const [peak, ...notes] = SOUNDS[sound](size);
  return render(notes, peak);
}
