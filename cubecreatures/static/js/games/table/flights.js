// Cards and numbers on their way across the table.
import { isStill, move, picture, span, wait } from "../show/moving.js";
import { play } from "../show/speaker.js";
import { allAt, cardOf, table } from "./board.js";

/** @typedef {[card: string | null, from: string, to: string]} Flight */
/** @typedef {{x: number, y: number, width: number}} Box A card's middle, and its width. */

const CRACKS = ["0 0", "55% 0", "100% 0", "100% 45%", "100% 100%", "40% 100%", "0 100%", "0 55%"];

/** @param {string} place */
const isSpot = (place) => /^[A-E]\d$/.test(place);

/**
 * @param {string} place
 * @returns {HTMLElement}
 */
export function find(place) {
  const [at] = allAt(place.replace("on-", ""));
  const isOwnHand = place.startsWith("hand-") && at?.closest(".mine");
  if (!at || isOwnHand) return table.querySelector(".hand:not(:empty)") ?? at ?? table;
  return at.querySelector(place.startsWith("pile-") ? "i:empty" : ".piece") ?? at;
}

/**
 * @param {string} place
 * @returns {Box}
 */
export function boxAt(place) {
  let element = find(place);
  // A small side may leave some of its places out.
  while (!element.offsetWidth && element.parentElement) element = element.parentElement;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: Math.min(width, height / 1.4, 300) };
}

/**
 * Lifts a card off the table. `frame` makes a keyframe that lays it over a box.
 * @param {string | null} card
 * @param {number} width
 */
function lift(card, width) {
  const flying = cardOf(card, "flying");
  flying.style.width = `${width}px`;
  table.append(flying);
  /** @param {Box} box */
  const frame = ({ x, y, width: size }, tilt = 0) => ({
    transform: `translate(${x - width / 2}px, ${y - width * 0.7}px) rotate(${tilt}deg) scale(${size / width})`,
  });
  return { flying, frame };
}

/**
 * A card that lands on the table stays there, until the next board has it.
 * @param {string | null} card
 * @param {string} place
 */
function land(card, place, ms = 0) {
  const [there, landed] = [find(place), cardOf(card, "landed")];
  if (isSpot(place) || place === "discard") there.append(landed);
  if (place.startsWith("pile-") && there.matches("i")) {
    there.append(landed.querySelector("img") ?? "");
  }
  if (place.startsWith("hand-")) return;
  const swell = place.startsWith("pile-") ? 2 : 1.14;
  move(there, { transform: [`scale(${swell})`, "scale(0.95)", "none"] }, ms);
}

/** @param {string} place */
export function leave(place) {
  if (isSpot(place) || place.startsWith("card-")) allAt(place)[0]?.classList.add("gone");
}

/**
 * @param {Flight} flight
 * @param {number} ms
 */
export async function fly([card, from, to], ms) {
  const [start, end] = [boxAt(from), boxAt(to)];
  const width = Math.max(start.width, end.width, 80);
  const high = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, width: width * 1.2 };
  const { flying, frame } = lift(card, width);
  leave(from);
  await move(flying, [frame(start), frame(high, -8), frame(end)], 0.7 * ms, { fill: "both" });
  if (!flying.isConnected) return;
  flying.remove();
  play(to.startsWith("hand-") ? "draw" : "land");
  land(card, to, 0.3 * ms);
}

/**
 * The card breaks, and its pieces come together again where it lands.
 * @param {Flight} flight
 * @param {number} ms
 */
export async function breakUp([card, from, to], ms) {
  const [start, end] = [boxAt(from), boxAt(to)];
  const shards = CRACKS.map((corner, index) => {
    const { flying, frame } = lift(card, Math.max(start.width, 40));
    flying.style.clipPath = `polygon(46% 52%, ${corner}, ${CRACKS[(index + 1) % CRACKS.length]})`;
    const [angle, reach] = [((index - 2.5) * Math.PI) / 4, start.width * 0.45];
    const apart = {
      ...start,
      x: start.x + reach * Math.cos(angle),
      y: start.y + reach * Math.sin(angle),
    };
    const frames = [
      { ...frame(start), easing: "cubic-bezier(0, 0.8, 0.3, 1)" },
      { ...frame(apart, index % 2 ? 16 : -14), easing: "ease-in" },
      frame(end),
    ];
    move(flying, frames, 0.75 * ms, { easing: "linear", fill: "both" });
    return flying;
  });
  leave(from);
  await wait(0.75 * ms);
  if (!shards[0].isConnected) return;
  for (const shard of shards) shard.remove();
  land(card, to, 0.25 * ms);
}

/**
 * A picture and a word or number, which stay over a place until the beat ends.
 * @param {string} place
 * @param {string} text
 * @param {string} [sign]
 */
export function pop(place, text, sign, className = "popped") {
  const { x, y, width } = boxAt(place);
  const popped = span(className, sign ? picture(sign) : "", text);
  table.append(popped);
  const [across, down] = [popped.offsetWidth, popped.offsetHeight];
  // There is room at the screen's edges for a big hit's bigger number.
  const centre = Math.max(0.8 * across, Math.min(innerWidth - 0.8 * across, x));
  popped.style.left = `${centre - across / 2}px`;
  popped.style.top = `${Math.max(down, y - width * 0.2) - down / 2}px`;
  return popped;
}

/**
 * Little cubes, thrown out from a point.
 * @param {{x: number, y: number}} from
 * @param {number} count
 * @param {number} reach In pixels.
 * @param {number} ms
 */
export function sparks({ x, y }, count, reach, ms) {
  for (let index = 0; index < count && !isStill(); index++) {
    const [spark, angle] = [span("spark"), (2 * Math.PI * index) / count];
    const far = reach * (0.6 + 0.4 * Math.random());
    const to = `${x + far * Math.cos(angle)}px ${y + far * Math.sin(angle)}px`;
    table.append(spark);
    const frames = {
      translate: [`${x}px ${y}px`, to],
      rotate: ["0deg", "200deg"],
      opacity: [1, 1, 1, 0],
    };
    move(spark, frames, ms, { easing: "ease-out" }).then(() => spark.remove());
  }
}
