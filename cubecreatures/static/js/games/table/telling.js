// Tells what happened, a beat at a time, on the board as it was; then draws the board as it is.
import { wait } from "../show/moving.js";
import { play, startSounds } from "../show/speaker.js";
import { hush } from "../show/speech.js";
import { speak } from "../show/voice.js";
import { byId, drawBoard, make, screen, table } from "./board.js";
import { drawMoods, fetchMoods, setMoods } from "./faces.js";
import { MOTIONS } from "./motion.js";
import { pace } from "./pace.js";
import { bringForward } from "./spotlight.js";

/** @import {Beat} from "./motion.js" */
/** @import {Frame} from "./screen.js" */

let skipping = false;
/** @type {(reason?: unknown) => void} */
let hurry = () => {};

export function skip() {
  skipping = true;
  hush();
  hurry();
}

/**
 * The one that most needs to be seen comes last.
 * @param {Beat} beat
 */
function placesIn({ fly = [], lunge, at, faces = [] }) {
  const flown = fly.flatMap(([, from, to]) => (to.startsWith("pile-") ? [to, from] : [from, to]));
  return [at, ...(lunge ?? []), ...flown, ...faces.map((seat) => `player-${seat}`)];
}

/** @param {Beat} beat */
async function show(beat) {
  table.dataset.telling = beat.motion;
  byId("skip").hidden = false;
  // The words of a roll would give its answer away while the die is still in the air.
  if (!beat.dice) byId("caption").textContent = beat.say;
  bringForward(placesIn(beat));
  fetchMoods();
  if (beat.moods && !beat.dice) setMoods(beat.moods);
  if (beat.sound) play(beat.sound);
  const ms = beat.ms * pace;
  const moved = MOTIONS[beat.motion](beat, ms);
  const told = Promise.all([moved, speak(beat.say), wait(ms)]);
  await Promise.race([
    told,
    new Promise((resolve) => {
      hurry = resolve;
    }),
  ]);
  if (beat.moods && beat.dice) setMoods(beat.moods);
  byId("stage").replaceChildren();
  for (const left of table.querySelectorAll(".popped, .flying")) left.remove();
}

/** @param {Beat} beat */
function write({ say, turn }) {
  byId("story").append(make("p", turn ? "story-line turn" : "story-line", say));
}

/** @param {string} html */
function draw(html) {
  drawBoard(html);
  drawMoods();
}

/** @param {Frame[]} frames */
export async function tell(frames) {
  skipping = false;
  for (const frame of frames) {
    const watched = () => pace && !skipping && !frame.skip && !document.hidden;
    let board = frame.html ?? (frame === frames.at(-1) ? screen.html : null);
    for (const beat of frame.beats.flatMap((each) => (each.then ? [each, each.then] : each))) {
      write(beat);
      if (!watched()) continue;
      // A new turn begins on the new board, but a win is cheered before the result covers it.
      if (beat.turn && board && !(screen.over && frame === frames.at(-1))) {
        draw(board);
        board = null;
      }
      await show(beat);
    }
    if (board && watched()) draw(board);
  }
  drawBoard(screen.html);
  setMoods({});
  delete table.dataset.telling;
  byId("caption").textContent = "";
  byId("skip").hidden = true;
}

byId("skip").addEventListener("click", skip);
startSounds(byId("sounds"));
table.addEventListener(
  "click",
  (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest(".glow") && play("tap"),
  true,
);
