// What a step did, shown on the new panels. It never holds up the next tap.
import { spinDial } from "../games/show/dial.js";
import { move, picture, span } from "../games/show/moving.js";
import { play } from "../games/show/speaker.js";
import { all, at } from "./panels.js";

/** @typedef {import("../games/table/motion.js").Beat} Beat */

const MS_OF_SPIN = 600;
const MS_OF_POP = 1600;
const MS_BETWEEN_SOUNDS = 300;

/** @param {HTMLElement} dial */
const spotOf = (dial) => dial.closest("[data-at]")?.getAttribute("data-at") ?? "";

/** What each dial shows, by spot. */
export const readDials = () =>
  new Map(all(".dial").map((dial) => [spotOf(dial), dial.textContent]));

/** @param {Beat} beat */
async function pop({ at: place = "", damage, pop: text, picture: sign }) {
  const holder = at(place)?.parentElement;
  if (!holder?.matches(".spot") || !(damage || text)) return;
  const [look, shown] = damage ? ["popped hurts", "burst"] : ["popped", sign];
  const popped = span(look, shown ? picture(shown) : "", damage ? `−${damage}` : (text ?? ""));
  holder.querySelector(".popped")?.remove();
  holder.append(popped);
  await move(popped, { scale: [0.3, 1.2, 1, 1, 1, 1, 1, 1] }, MS_OF_POP);
  popped.remove();
}

/**
 * @param {Beat[]} beats
 * @param {Map<string, string | null>} before From readDials.
 */
export function land(beats, before) {
  for (const [index, beat] of beats.entries()) {
    const sound = beat.damage ? "hit" : beat.sound || "land";
    setTimeout(() => play(sound, beat.damage), index * MS_BETWEEN_SOUNDS);
    pop(beat);
  }
  for (const dial of all(".dial")) {
    const [number, was] = [dial.querySelector("b"), before.get(spotOf(dial))];
    if (!number || !was || !beats.some((beat) => beat.at === spotOf(dial))) continue;
    const health = Number(number.textContent);
    if (health === Number(was)) continue;
    number.textContent = was;
    spinDial(dial, health, MS_OF_SPIN);
  }
  for (const [, , to] of beats.flatMap((beat) => beat.fly ?? [])) {
    const landed = at(to);
    if (landed) move(landed, { scale: [1.3, 0.95, 1] }, MS_OF_SPIN);
  }
}
