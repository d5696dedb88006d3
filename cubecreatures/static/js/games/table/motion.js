// How each beat moves. games/presentation/story/beats.py chooses the motion, and how long it has.
import { spinDial } from "../show/dial.js";
import { makeDie, tumble } from "../show/die.js";
import { move, picture, span, wait } from "../show/moving.js";
import { weightOf } from "../show/sounds.js";
import { play } from "../show/speaker.js";
import { makeSum, workOut } from "../show/sum.js";
import { allAt, byId, cardOf } from "./board.js";
import { faceOf } from "./faces.js";
import { boxAt, breakUp, find, fly, leave, pop, sparks } from "./flights.js";
import { pace } from "./pace.js";

/**
 * As the site sends it, which beats.py explains.
 * @typedef {object} Beat
 * @property {string} say
 * @property {keyof typeof MOTIONS} motion
 * @property {number} ms
 * @property {import("../show/sounds.js").Sound | ""} sound
 * @property {import("./flights.js").Flight[]} [fly]
 * @property {string} [card]
 * @property {string} [origin]
 * @property {string[]} [dice]
 * @property {string} [face]
 * @property {import("../show/sum.js").Line[]} [sum]
 * @property {[from: string, to: string]} [lunge]
 * @property {string} [at]
 * @property {string} [pop]
 * @property {string} [picture]
 * @property {number} [damage]
 * @property {number} [health]
 * @property {boolean} [turn]
 * @property {string[]} [faces]
 * @property {Record<string, import("./faces.js").Mood>} [moods]
 * @property {Beat} [then]
 */
/** @typedef {(beat: Beat, ms: number) => void} Motion */

const MS_OF_TUMBLE = 650;
const stage = byId("stage");

function middle() {
  const { x, y, width, height } = stage.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Says no.
 * @param {Element} element
 */
export function shake(element) {
  play("nope");
  return move(element, { rotate: ["0deg", "-7deg", "7deg", "-4deg", "0deg"] }, 350);
}

/**
 * Draws back, goes `share` of the way to the target by halfway through, and returns.
 * @param {[from: string, to: string]} places
 * @param {number} share
 * @param {number} ms
 */
function charge([from, to], share, ms) {
  const [start, end, [spot]] = [boxAt(from), boxAt(to), allAt(from)];
  if (!spot) return;
  /** @param {number} part */
  const along = (part) => `translate(${(end.x - start.x) * part}px, ${(end.y - start.y) * part}px)`;
  const transform = ["none", `${along(-0.1)} scale(1.15)`, `${along(share)} scale(1.15)`, "none"];
  // A side is a layer of its own, which would pass under the other's cards.
  for (const layer of [spot, spot.closest(".side") ?? spot]) move(layer, { zIndex: [7, 7] }, ms);
  move(spot, { transform, offset: [0, 0.28, 0.5, 1] }, ms, { easing: "linear" });
}

/** @type {Motion} */
function turnDial({ at = "", health }, ms) {
  const dial = health !== undefined && find(at).querySelector(".dial");
  if (dial instanceof HTMLElement) spinDial(dial, Number(health), ms);
}

/** @type {Motion} */
function pulse(beat, ms) {
  if (!beat.at) return;
  move(find(beat.at), { transform: ["none", "scale(1.15)", "none"] }, ms);
  turnDial(beat, ms);
  if (!beat.pop && !beat.picture) return;
  const popped = pop(beat.at, beat.pop ?? "", beat.picture);
  move(popped, { transform: ["translateY(60%) scale(0.3)", "scale(1.15)", "none", "none"] }, ms);
}

/** @type {Motion} */
function flyAll(beat, ms) {
  const flights = beat.fly ?? [];
  // Each is a little slower than the last, so that they can be counted.
  for (const [index, flight] of flights.entries()) {
    fly(flight, ms * (1 - (0.5 * (flights.length - 1 - index)) / flights.length));
  }
  if (!flights.length) pulse(beat, ms);
}

/** @type {Motion} */
function announce({ say, faces = [], picture: sign }, ms) {
  const pictures = faces.flatMap((seat) => faceOf(seat)?.cloneNode() ?? []);
  const banner = span(
    "banner",
    span("banner-pictures", ...pictures, sign ? picture(sign) : ""),
    say,
  );
  banner.classList.toggle("grand", Boolean(sign));
  stage.append(banner);
  move(
    banner,
    { transform: ["translateX(-70vw)", "translateX(2vw)", "none"] },
    Math.min(ms / 3, 300),
  );
}

/**
 * @param {string[]} transform How the card arrives.
 * @returns {Motion}
 */
const showing = (transform) => (beat, ms) => {
  leave(beat.origin ?? "");
  move(stage.appendChild(cardOf(beat.card, "shown")), { transform }, ms / 4, {
    easing: "ease-out",
  });
  pulse(beat, ms);
};

/**
 * @param {Beat} beat
 * @param {number} ms
 */
async function roll({ dice = [], face, sum = [] }, ms) {
  const [thrown, working] = [dice.map(makeDie), makeSum(sum)];
  working.style.visibility = "hidden";
  stage.append(span("dice", ...thrown), sum.length ? working : "");
  await tumble(thrown, MS_OF_TUMBLE * pace);
  const counted = thrown[dice.indexOf(face ?? "")];
  if (!counted?.isConnected) return;
  for (const die of thrown) die.classList.toggle("passed-over", die !== counted);
  if (face === "Miss") {
    play("miss");
    move(counted, { rotate: ["0deg", "-14deg", "11deg", "-6deg", "0deg"] }, 500 * pace);
  } else if (face === "×2") {
    play("double");
    move(counted, { scale: [1, 1.5, 1] }, 450 * pace);
    const { x, y, width } = counted.getBoundingClientRect();
    sparks({ x: x + width / 2, y: y + width / 2 }, 18, 2 * width, 600 * pace);
  }
  working.style.visibility = "";
  await workOut(working, (ms - MS_OF_TUMBLE * pace) / (sum.length + 0.5));
}

/**
 * @param {Beat} beat
 * @param {number} ms
 */
async function hit(beat, ms) {
  const { at = "", damage = 0, lunge } = beat;
  const [weight, target, flight] = [weightOf(damage), boxAt(at), 0.3 * ms];
  const popped = pop(at, `−${damage}`, "burst", "popped hurts");
  popped.style.scale = String(0.8 + 0.7 * weight);
  const from = `${middle().x - target.x}px ${middle().y - target.y}px`;
  move(popped, { translate: [from, "0 0"] }, flight, { easing: "ease-in" });
  if (lunge) charge(lunge, 0.8, 2 * flight);
  await wait(flight);
  if (!popped.isConnected) return;
  play("hit", damage);
  turnDial(beat, ms - flight);
  sparks(target, Math.round(4 + 12 * weight), target.width * (0.7 + weight), ms - flight);
  const jolts = [0, -1, 0.8, -0.5, 0.2, 0];
  move(find(at), { transform: jolts.map((jolt) => `rotate(${jolt * 18 * weight}deg)`) }, ms / 2);
  if (weight < 0.7) return;
  for (const side of byId("board").children) {
    move(side, { transform: jolts.map((jolt) => `translateY(${jolt * 9 * weight}px)`) }, ms / 2);
  }
}

/** @satisfies {Record<string, Motion>} */
export const MOTIONS = {
  announce,
  pulse,
  roll,
  hit,
  fly: flyAll,
  holdUp: showing(["translateY(30%) scale(0.3)", "scale(1.06)", "none"]),
  slam: showing(["scale(2.2) rotate(14deg)", "scale(0.92) rotate(-4deg)", "none"]),
  riffle({ at = "" }, ms) {
    const tilts = [0, -14, 14, -14, 14, -8, 0];
    move(find(at), { transform: tilts.map((tilt) => `rotate(${tilt}deg)`) }, ms);
  },
  lunge(beat, ms) {
    for (const place of beat.lunge ?? []) allAt(place)[0]?.classList.add("marked");
    if (beat.lunge) charge(beat.lunge, 0.35, ms);
    if (beat.pop) pop(beat.at ?? "", beat.pop, beat.picture);
  },
  guard(beat, ms) {
    const popped = pop(beat.at ?? "", beat.pop ?? "", beat.picture, "popped guards");
    move(popped, { transform: ["scale(2.4)", "scale(0.9)", "none"] }, ms / 4);
    sparks(boxAt(beat.at ?? ""), 8, 90, ms / 2);
    for (const flight of beat.fly ?? []) fly(flight, ms);
  },
  shatter(beat, ms) {
    for (const flight of beat.fly ?? []) breakUp(flight, ms);
  },
  celebrate(beat, ms) {
    announce(beat, ms);
    for (const share of [0.4, 0.7, 1]) sparks(middle(), 20, share * 0.6 * innerHeight, share * ms);
  },
};
