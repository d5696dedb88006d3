// The replay: each step is asked for by its number, and stepping forward tells its story.
import { ask } from "../../requests.js";
import { toast } from "../../toasts.js";
import { wait } from "../show/moving.js";
import { byId, screen, setScreen, table } from "./board.js";
import { cardsKept } from "./cards.js";
import { offer } from "./choosing.js";
import { isDialogOpen } from "./keys.js";
import { pace } from "./pace.js";
import { skip, tell } from "./telling.js";

/** @import {Screen} from "./screen.js" */

const position = /** @type {HTMLInputElement} */ (byId("position"));
let wanted = screen.index;
let playing = false;
let working = false;

/**
 * @param {Screen} next
 * @param {boolean} forward Whether it is the next step. Any other comes with the story so far.
 */
async function show(next, forward) {
  table.toggleAttribute("data-busy", true);
  offer(null);
  setScreen(next);
  if (!forward) byId("story").replaceChildren();
  position.valueAsNumber = wanted;
  await tell(next.frames.map((frame) => ({ ...frame, skip: !forward })));
  offer(next.step);
  byId("count").textContent = `${next.index + 1}/${next.last + 1}`;
  position.max = String(next.last);
  history.replaceState(null, "", `?step=${next.index}`);
  table.toggleAttribute("data-busy", false);
}

/** @param {number} index */
async function goTo(index) {
  wanted = Math.max(0, Math.min(index, screen.last));
  if (working) return skip();
  working = true;
  try {
    while (wanted !== screen.index) {
      const forward = wanted === screen.index + 1;
      const query = `step=${wanted}&story=${!forward}&has=${encodeURIComponent(cardsKept())}`;
      const { ok, body } = await ask(`${location.pathname}?${query}`);
      if (!ok) throw new Error(body.detail);
      await show(body, forward);
      if (playing && !pace) await wait(400);
      if (playing && wanted === screen.index) wanted = Math.min(wanted + 1, screen.last);
      wanted = Math.min(wanted, screen.last);
    }
  } catch {
    position.valueAsNumber = wanted = screen.index;
    toast("That step couldn't be fetched. Try again.", "error");
  }
  working = false;
  setPlaying(false);
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  byId("autoplay").setAttribute("aria-pressed", String(on));
}

/** @param {number} index */
function step(index) {
  setPlaying(false);
  goTo(index);
}

byId("earlier").addEventListener("click", () => step(wanted - 1));
byId("later").addEventListener("click", () => step(wanted + 1));
position.addEventListener("input", () => step(Number(position.value)));
byId("autoplay").addEventListener("click", () => {
  setPlaying(!playing);
  if (playing) goTo(wanted === screen.last ? 0 : wanted + 1);
});
document.addEventListener("keydown", ({ key, altKey, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && target !== position && !isDialogOpen()) step(wanted + by);
});

show(screen, false);
