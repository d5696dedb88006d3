// Walks the server's tree of steps, a tap at a time, until it reaches a move.
import { magnify } from "../../dialogs.js";
import { allAt, byId, cardOf, make, screen, showSheet, table, withHtml } from "./board.js";
import { focusGlow } from "./keys.js";
import { shake } from "./motion.js";
import { speak } from "./voice.js";

let path = [];
let hint = null;
let makeMove = null;
const glowing = new Map();

export function offer(step, onMove) {
  [path, hint, makeMove] = [step ? [{ step }] : [], null, onMove];
  draw();
  bringIntoView(".glow");
}

export function showHint(given) {
  [path, hint] = [path.slice(0, 1), given];
  draw();
  bringIntoView(".hinted");
}

// A big hand scrolls.
function bringIntoView(which) {
  table.querySelector(`.hand ${which}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

const nextSteps = ({ places = {}, tray = {}, buttons = [] }) => [
  ...Object.values(places),
  ...Object.values(tray),
  ...buttons.map((button) => button.next),
];
const leadsTo = (step, move) => step.move === move || nextSteps(step).some((next) => leadsTo(next, move));

function light(element, step) {
  glowing.set(element, step);
  element.classList.add("glow");
  element.setAttribute("aria-describedby", "glows");
  if (hint && leadsTo(step, hint.move)) element.classList.add("hinted");
  if (step.badge) {
    const badge = Object.assign(make("span", "badge", step.badge), { id: `badge-${element.dataset.at}` });
    element.append(badge);
    element.setAttribute("aria-describedby", `glows ${badge.id}`);
  }
  return element;
}

function clear() {
  for (const element of glowing.keys()) {
    element.classList.remove("glow", "hinted");
    element.removeAttribute("aria-describedby");
    element.querySelector(".badge")?.remove();
  }
  glowing.clear();
  for (const element of table.querySelectorAll(".marked, .chosen")) element.classList.remove("marked", "chosen");
}

function buttonOf({ label, detail, icon, tone = "sun", card, die, next }) {
  const button = make("button", `button tone-${tone}${Number(label) ? " number" : ""}`);
  if (icon) button.dataset.icon = icon;
  if (card) button.append(Object.assign(cardOf(card, "thumb"), { ariaHidden: "true" }));
  if (die) button.append(make("span", "die", die));
  const words = make("span", "", label);
  if (detail) words.append(make("small", "", detail));
  button.append(words);
  return light(button, next);
}

function hold({ lift, note, buttons = [] }, from) {
  const card = screen.cards[lift];
  // A note says what matters now; the rest would crowd it out.
  const lines = note && buttons.length === 1 ? [] : [make("b", "", card?.name), withHtml("p", "", card?.about)];
  const facts = buttons.length ? "" : screen.facts[from?.dataset.at];
  byId("lifted").innerHTML = card?.html ?? "";
  byId("about").replaceChildren(
    ...(card ? lines : []),
    ...(facts ? [make("p", "facts", facts)] : []),
    ...(note ? [withHtml("p", "note", note)] : []),
  );
  byId("answers").replaceChildren(...buttons.map(buttonOf));
  byId("held").hidden = !card && !buttons.length;
}

function draw() {
  clear();
  const { step = {}, from } = path.at(-1) ?? {};
  for (const [place, next] of Object.entries(step.places ?? {})) allAt(place).forEach((at) => light(at, next));
  for (const place of step.marks ?? []) allAt(place).forEach((at) => at.classList.add("marked"));
  from?.classList.add("chosen");
  hold(step, from);
  const tray = Object.entries(step.tray ?? {}).map(([card, next]) => light(cardOf(card, "bare", "button"), next));
  byId("tray").replaceChildren(...tray);
  byId("tray").hidden = !tray.length;
  byId("back").hidden = path.length < 2;
  byId("back").classList.toggle("tone-coral", Boolean(step.reading));
  if (!path.length) return;
  if (hint && path.length === 1) byId("say").textContent = hint.reason;
  else byId("say").innerHTML = step.say;
  speak(`${byId("held").hidden ? "" : byId("about").innerText}. ${byId("say").innerText}`);
  focusGlow();
}

function go(step, from) {
  if (step.move) return makeMove(step.move);
  if (path.at(-1).step.reading) path.pop();
  path.push({ step, from });
  draw();
}

function backTo(length) {
  if (path.length <= length || !length) return;
  path.length = length;
  draw();
}

function refuse(element, why) {
  byId("say").innerHTML = why;
  speak(byId("say").innerText);
  shake(element);
}

// A tap on something that doesn't glow starts another move, says why not, or only reads.
function tapDim(element) {
  const place = element.dataset.at;
  const [first, now] = [path[0]?.step, path.at(-1)?.step];
  const card = element.querySelector(".creature .card, :scope > .card");
  if (screen.sheets[place]) return showSheet(place);
  if (element.parentElement.matches(".plate")) return tapDim(element.parentElement);
  if (!first) return card && magnify(card);
  if (!card && path.length === 1 && first.why?.[place]) return refuse(element, first.why[place]);
  if (!card || element === path.at(-1).from) return backTo(1);
  if (path.length > 1 && !now.reading && !first.places?.[place] && !place.startsWith("card")) {
    return refuse(element, now.why?.[place] ?? `Not that one. ${now.say}`);
  }
  path.length = 1;
  const why = first.why?.[place];
  const reading = { reading: true, lift: card.dataset.number, say: why ?? first.say, places: first.places };
  go(first.places?.[place] ?? reading, element);
}

table.addEventListener("click", (event) => {
  const { target } = event;
  const lit = target.closest(".glow");
  // The second half of a double tap would land on whatever the first half brought up.
  if (event.detail > 1 || target.closest(".term, .term-meaning, .tools, .cover")) return;
  if (glowing.has(lit)) go(glowing.get(lit), lit);
  else if (target.closest("#back") || target.matches("#tray")) backTo(path.length - 1);
  else if (target.closest("#lifted")) magnify(byId("lifted").firstElementChild);
  else if (target.closest("[data-at]")) tapDim(target.closest("[data-at]"));
  else if (target.closest("#board")) backTo(1);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) backTo(path.length - 1);
});
