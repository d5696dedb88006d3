// The players' faces, which think, cheer and wince. The site draws each mood of each face.
import { move } from "../show/moving.js";
import { table } from "./board.js";

/** @typedef {keyof typeof GESTURES} Mood */

const MS_OF_GESTURE = 700;
const GESTURES = {
  think: ["none", "rotate(-9deg) scale(1.15)", "none"],
  cheer: [
    "none",
    "translateY(-16%) scale(1.5)",
    "scale(1.3)",
    "translateY(-12%) scale(1.5)",
    "none",
  ],
  wince: ["none", "rotate(-12deg) scale(1.5)", "rotate(9deg) scale(1.4, 1.2)", "none"],
};

/** @type {Record<string, Mood>} By seat. */
let moods = {};
/** @type {Map<string, HTMLImageElement>} Fetched ahead, so that no face blinks out. */
const fetched = new Map();

/**
 * @param {string} seat
 * @returns {HTMLImageElement | null}
 */
export const faceOf = (seat) => table.querySelector(`.side[data-seat="${seat}"] img.face`);

/**
 * @param {HTMLImageElement} face
 * @param {string} [mood]
 */
const inMood = (face, mood) => face.src.split("?")[0] + (mood ? `?mood=${mood}` : "");

/** Gives a newly drawn board the moods that the last one had. */
export function drawMoods() {
  for (const side of table.querySelectorAll(".side[data-seat]")) {
    const seat = side.getAttribute("data-seat") ?? "";
    const face = faceOf(seat);
    if (!face) continue;
    const mood = moods[seat] ?? (side.matches("[data-bot].has-turn") ? "think" : "");
    side.setAttribute("data-mood", mood);
    if (face.src !== inMood(face, mood)) face.src = inMood(face, mood);
  }
}

export function fetchMoods() {
  for (const face of table.querySelectorAll(".side img.face")) {
    for (const mood of Object.keys(GESTURES)) {
      const src = inMood(/** @type {HTMLImageElement} */ (face), mood);
      if (!fetched.has(src)) fetched.set(src, Object.assign(new Image(), { src }));
    }
  }
}

/** @param {Record<string, Mood>} next Everyone else goes back to their own face. */
export function setMoods(next) {
  moods = next;
  drawMoods();
  for (const [seat, mood] of Object.entries(moods)) {
    const face = faceOf(seat);
    if (face) move(face, { transform: GESTURES[mood] }, MS_OF_GESTURE);
  }
}
