// Lights what can be tapped, and remembers the step that each light leads to.
import { all, allAt, byId, cardOf, make } from "./board.js";
import { buttonOf, hold } from "./held.js";
import { isInSight } from "./keys.js";
import { tuckedSides } from "./spotlight.js";

/** @import {Step} from "./screen.js" */

/** @type {Map<HTMLElement, Step>} */
export const glowing = new Map();

/**
 * @param {HTMLElement} element
 * @param {Step} step
 */
function light(element, step) {
  glowing.set(element, step);
  element.classList.add("glow");
  element.setAttribute("aria-describedby", "glows");
  if (step.badge) {
    const badge = make("span", "badge", step.badge);
    badge.id = `badge-${element.dataset.at}`;
    element.append(badge);
    element.setAttribute("aria-describedby", `glows ${badge.id}`);
  }
  return element;
}

function clear() {
  for (const element of all(".glow:not([data-lift-curtain]), .marked, .chosen")) {
    element.classList.remove("glow", "marked", "chosen");
    element.removeAttribute("aria-describedby");
    element.querySelector(".badge")?.remove();
  }
  glowing.clear();
}

/**
 * @param {Step} step
 * @param {HTMLElement} [from] What was tapped to get here.
 */
export function showStep(step, from) {
  clear();
  const { places = {}, marks = [], buttons = [], tray = {} } = step;
  for (const [place, next] of Object.entries(places)) {
    for (const element of allAt(place)) light(element, next);
  }
  for (const element of marks.flatMap(allAt)) element.classList.add("marked");
  from?.classList.add("chosen");
  // A face glows for whatever is tucked behind it.
  for (const side of tuckedSides()) {
    if (side.querySelector(".glow")) side.querySelector(".plate")?.classList.add("glow");
  }
  const answers = buttons.map((button) => light(buttonOf(button), button.next));
  hold(step, answers, from?.dataset.at);
  const cards = Object.entries(tray).map(([card, next]) =>
    light(cardOf(card, "bare", "button"), next),
  );
  byId("tray").replaceChildren(...cards);
  byId("tray").hidden = !cards.length;
  all(".prompt")[0].classList.toggle("asks", all(".glow").length > 0);
}

/**
 * @param {Step} step
 * @param {string} move
 * @returns {boolean}
 */
function leadsTo(step, move) {
  const { places = {}, tray = {}, buttons = [] } = step;
  const following = [...Object.values({ ...places, ...tray }), ...buttons.map(({ next }) => next)];
  return step.move === move || following.some((next) => leadsTo(next, move));
}

/**
 * What to tap next on the way to that move, if anything that glows leads there.
 * @param {string} move
 */
export const nextTapFor = (move) => firstTap((step) => leadsTo(step, move));

/** What finishes a move of a learner's own, where there is no choosing badly. */
export function safeTap() {
  const isOnlyWay = new Set([...glowing.values()].map((step) => JSON.stringify(step))).size === 1;
  return firstTap((step) => isOnlyWay || Boolean(step.places?.die));
}

/** @param {(step: Step) => boolean} isWanted */
function firstTap(isWanted) {
  const wanted = [...glowing].filter(([, step]) => isWanted(step)).map(([element]) => element);
  const tuckedSide = wanted[0]?.closest(".side");
  return wanted.find(isInSight) ?? (tuckedSide ? all(".plate", tuckedSide)[0] : undefined);
}
