// The players' faces, which think, cheer and wince. The site draws each mood of each face.
import { move } from "../show/moving.js";
import { table } from "./board.js";

/** @typedef {keyof typeof GESTURES} Mood */

const MS_OF_GESTURE = 900;
/** Of the screen's shorter side, while a face shows a feeling. */
const SHARE_OF_SCREEN = 0.26;
const GESTURES = {
  think: ["rotate(-9deg)", "rotate(-5deg)", "rotate(-9deg)"],
  cheer: ["translateY(-12%)", "translateY(4%)", "translateY(-12%)"],
  wince: ["rotate(-12deg)", "rotate(9deg) scaleY(0.88)", "rotate(-5deg)"],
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

/**
 * A bot's face grows large for it, away from the screen's edges.
 * @param {HTMLImageElement} face
 * @param {Mood} mood
 */
function gesture(face, mood) {
  const { x, y, width } = face.getBoundingClientRect();
  const large = (SHARE_OF_SCREEN * Math.min(innerWidth, innerHeight)) / (width || 1);
  const scale = mood !== "think" && face.closest("[data-bot]") ? Math.max(large, 1.2) : 1.2;
  const poses = GESTURES[mood].map((pose) => `scale(${scale}) ${pose}`);
  face.style.transformOrigin = `${(100 * x) / innerWidth}% ${(100 * y) / innerHeight}%`;
  move(face, { transform: ["none", ...poses, "none"] }, MS_OF_GESTURE);
  move(face.parentElement ?? face, { zIndex: [8, 8] }, MS_OF_GESTURE);
}

/** @param {Record<string, Mood>} next Everyone else goes back to their own face. */
export function setMoods(next) {
  moods = next;
  drawMoods();
  for (const [seat, mood] of Object.entries(moods)) {
    const face = faceOf(seat);
    if (face) gesture(face, mood);
  }
}
