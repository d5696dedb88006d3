// Walks the server's tree of steps, a tap at a time, until it reaches a move.
import { magnify } from "../../dialogs.js";
import { ignoreDoubleTaps } from "../../double-tap.js";
import { speak } from "../show/voice.js";
import { all, allAt, byId, screen, table } from "./board.js";
import { glowing, nextTapFor, safeTap, showStep } from "./glowing.js";
import { focusGlow, isDialogOpen } from "./keys.js";
import { shake } from "./motion.js";
import { pace } from "./pace.js";
import { pointAt } from "./pointing.js";
import { showSheet } from "./sheets.js";
import { bringForward, tuckedSides } from "./spotlight.js";

/** @import {Step} from "./screen.js" */

// Before the hand points, at normal speed. A lesson has just said what to tap.
const PAUSE = table.matches(".guided") ? 1000 : 2500;

/** @type {{step: Step, from?: HTMLElement}[]} */
let path = [];
/** @type {{move: string, reason: string} | null} */
let hint = null;
/** @type {((move: string) => void) | undefined} */
let makeMove;

/**
 * @param {Step | null} step
 * @param {(move: string) => void} [onMove]
 */
export function offer(step, onMove) {
  [path, hint, makeMove] = [step ? [{ step }] : [], null, onMove];
  arrive();
  // A very big hand scrolls.
  all(".hand .glow")[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {{move: string, reason: string}} given */
export function showHint(given) {
  [path, hint] = [path.slice(0, 1), given];
  arrive();
}

function arrive() {
  const step = path.at(-1)?.step;
  if (step) spotlightFor(step);
  draw();
  if (!step) return;
  if (hint && path.length === 1) byId("say").textContent = hint.reason;
  else byId("say").innerHTML = step.say ?? "";
  speak(`${byId("held").hidden ? "" : wordsOf("about")}. ${wordsOf("say")}`);
}

/** @param {string} id */
function wordsOf(id) {
  // biome-ignore lint/performance/useDomNodeTextContent: It leaves out each term's hidden meaning.
  return byId(id).innerText;
}

/**
 * The opponent who is in front stays there while there is something of theirs to tap.
 * @param {Step} step
 */
function spotlightFor({ places = {}, marks = [] }) {
  const theirs = Object.keys(places).filter((place) => allAt(place)[0]?.closest(".others"));
  if (theirs.some((place) => allAt(place)[0].closest(".spotlit"))) return;
  bringForward(theirs.length ? [theirs[0]] : marks);
}

function draw() {
  const { step = {}, from } = path.at(-1) ?? {};
  showStep(step, from);
  byId("back").hidden = path.length < 2;
  byId("back").classList.toggle("tone-coral", Boolean(step.reading));
  const advised = path.length ? advisedTap(step) : undefined;
  pointAt(advised, hint ? 0 : PAUSE * pace);
  if (path.length) focusGlow(hint ? advised : undefined);
}

/** @param {Step} step */
function advisedTap(step) {
  const move = hint?.move ?? screen.pointAt;
  if (!move) return screen.cannotRead ? all("[data-lift-curtain]")[0] : undefined;
  if (step.reading) return screen.pointAt ? byId("back") : undefined;
  return nextTapFor(move) ?? (screen.pointAt ? (safeTap() ?? byId("back")) : undefined);
}

/**
 * @param {Step} step
 * @param {HTMLElement} from
 */
function go(step, from) {
  if (step.move) return makeMove?.(step.move);
  if (path.at(-1)?.step.reading) path.pop();
  path.push({ step, from });
  arrive();
}

/** @param {number} length */
function backTo(length) {
  if (path.length <= length || length < 1) return;
  path.length = length;
  arrive();
}

/**
 * @param {HTMLElement} element
 * @param {string} why
 */
function refuse(element, why) {
  byId("say").innerHTML = why;
  speak(wordsOf("say"));
  shake(element);
}

/**
 * A tap on something that doesn't glow starts another move, says why not, or only reads.
 * @param {HTMLElement} element
 */
function tapDim(element) {
  const place = element.dataset.at ?? "";
  const [first, now] = [path[0]?.step, path.at(-1)];
  const [card] = all(".creature .card, :scope > .card", element);
  if (tuckedSides().some((side) => side.contains(element))) {
    bringForward([place]);
    return draw();
  }
  if (screen.sheets[place]) return showSheet(place);
  // Grandma's Rules has no room to hold a card up.
  if (!now || (card && table.matches(".grandma"))) return card && magnify(card);
  const why = first.why?.[place];
  if (!card && path.length === 1 && why) return refuse(element, why);
  if (!card || element === now.from) return backTo(1);
  if (path.length > 1 && !now.step.reading && !first.places?.[place] && !place.startsWith("card")) {
    return refuse(element, now.step.why?.[place] ?? `Not that one. ${now.step.say}`);
  }
  path.length = 1;
  const { say, places } = first;
  const reading = { reading: true, lift: card.dataset.number, say: why ?? say, places };
  go(places?.[place] ?? reading, element);
}

table.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest(".term, .term-meaning, .tools, .cover")) return;
  const lit = /** @type {HTMLElement} */ (target.closest(".glow"));
  const next = glowing.get(lit);
  const place = target.closest(".plate") ?? target.closest("[data-at]");
  if (next) go(next, lit);
  else if (target.closest("#back") || target.matches("#tray")) backTo(path.length - 1);
  else if (target.closest("#lifted")) magnify(byId("lifted").firstElementChild);
  else if (place) tapDim(/** @type {HTMLElement} */ (place));
  else if (target.closest("#board, .playmat")) backTo(1);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !isDialogOpen()) backTo(path.length - 1);
});

// Turning a phone may tuck opponents away, and moves whatever the hand points at.
addEventListener("resize", draw);
ignoreDoubleTaps(".controls, #menu");
