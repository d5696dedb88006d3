// Tells what happened, a beat at a time, on the board as it was; then draws the board as it is.
import { byId, cardOf, drawBoard, make, screen, table } from "./board.js";
import { fly, lunge, pop, tumble, turnDial } from "./motion.js";
import { pace } from "./pace.js";
import { speak } from "./voice.js";

const stage = byId("stage");
let skipping = false;
let hurry = () => {};

export function skip() {
  skipping = true;
  hurry();
}
byId("skip").addEventListener("click", skip);

async function show(beat) {
  const moving = (beat.fly ?? []).map(fly);
  if (beat.card) stage.append(cardOf(beat.card, "shown"));
  if (beat.turn) stage.append(make("p", "banner", beat.say));
  if (beat.lunge) moving.push(lunge(beat.lunge));
  if (beat.pop) pop(beat.at, beat.pop, beat.hurts);
  if ("health" in beat) turnDial(beat.at, beat.health);
  if (beat.dice) {
    const dice = beat.dice.map(() => make("span", "die"));
    stage.appendChild(make("div", "dice")).append(...dice);
    await tumble(dice, beat.dice);
    if (!dice[0].isConnected) return;
    if (beat.sum) stage.append(make("p", "sum", beat.sum));
  }
  byId("caption").textContent = beat.say;
  const reading = beat.quick ? 650 : beat.card || beat.dice ? 1700 : 1150;
  await Promise.all([...moving, speak(beat.say), new Promise((done) => setTimeout(done, reading * pace))]);
}

function write({ say, sum, turn }) {
  const text = sum?.includes("=") ? `${say} (${sum})` : say;
  byId("story").append(make("p", turn ? "story-line turn" : "story-line", text));
}

export async function tell(frames) {
  skipping = false;
  for (const frame of frames) {
    const watched = () => pace && !skipping && !frame.skip && !document.hidden;
    let board = frame.html ?? (frame === frames.at(-1) ? screen.html : null);
    for (const beat of frame.beats) {
      write(beat);
      if (!watched()) continue;
      if (beat.turn && board) board = drawBoard(board);
      table.dataset.telling = "";
      byId("skip").hidden = false;
      await Promise.race([show(beat), new Promise((resolve) => (hurry = resolve))]);
      stage.replaceChildren();
      table.querySelector(".popped")?.remove();
    }
    if (board && watched()) drawBoard(board);
  }
  drawBoard(screen.html);
  delete table.dataset.telling;
  byId("caption").textContent = "";
  byId("skip").hidden = true;
}
