// Picking a pair, a step at a time. What is chosen is kept while the draft is redrawn round it.
import { HALVES, nextStep } from "./steps.js";

/** @type {(selector: string) => HTMLInputElement[]} */
const all = (selector) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`[data-picker] ${selector}`)]);
const turn = () => document.querySelector("[data-picker]")?.getAttribute("data-picker");
const steps = () => all("[data-step]").map((step) => step.dataset.step ?? "");
const fresh = () => ({ turn: turn(), step: "", why: "", fields: new Map() });
let kept = fresh();

/** @param {string} half */
function typedCard(half) {
  const isCreature = half === "creature";
  return all(".entry-tray .card").find((card) => card.matches(".tone-creature") === isCreature);
}

/** @param {string} half */
const cardOf = (half) => all(`[name=${half}]:checked + .card`)[0] ?? typedCard(half);

function show() {
  const step = steps().includes(kept.step) ? kept.step : nextStep(HALVES.filter(cardOf), steps());
  // That step also asks whose card it is, so only the player leaves it.
  if (step === "typed") kept.step = step;
  for (const panel of all("[data-step]")) panel.hidden = panel.dataset.step !== step;
  for (const place of all("[data-card-of]")) {
    place.replaceChildren(cardOf(place.dataset.cardOf ?? "")?.cloneNode(true) ?? "");
  }
  for (const slot of all("[data-slot-for]")) {
    slot.setAttribute("aria-current", String(slot.dataset.slotFor === step));
  }
  all("#confirm-pair")[0].disabled = steps().includes("pair") && !HALVES.every(cardOf);
  for (const why of all("[data-why]")) why.textContent = kept.why;
}

/** @param {string} step Empty for whichever is next. */
function goTo(step, why = "") {
  Object.assign(kept, { step, why });
  show();
  all("[data-step]:not([hidden]) h2")[0]?.focus({ preventScroll: true });
}

/** @param {string} half @param {string} value Empty for no card. */
function choose(half, value) {
  kept.fields.set(half, value);
  for (const box of all(`[name=${half}]`)) box.checked = box.value === value;
  const typed = value ? typedCard(half) : undefined;
  typed
    ?.closest("li")
    ?.querySelector("[data-do=remove]")
    ?.dispatchEvent(new Event("click", { bubbles: true }));
}

// A card that is typed in takes the place of a tapped one.
const typing = new MutationObserver(() => {
  for (const half of HALVES.filter(typedCard)) choose(half, "");
  show();
});

function redrawn() {
  typing.disconnect();
  if (turn() !== kept.turn) kept = fresh();
  if (!kept.turn) return;
  for (const half of HALVES) choose(half, kept.fields.get(half) ?? "");
  for (const menu of all("select")) menu.value = kept.fields.get(menu.name) ?? menu.value;
  for (const tray of all(".entry-tray ul")) typing.observe(tray, { childList: true });
  show();
  // Someone who types pair after pair is ready for the next one.
  if (document.activeElement?.id === "confirm-pair" && matchMedia("(pointer: fine)").matches) {
    all("[data-box]")[0]?.focus({ preventScroll: true });
  }
}

document.addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!field.closest("[data-picker]")) return;
  if (!HALVES.includes(field.name)) {
    kept.fields.set(field.name, field.value);
    return;
  }
  choose(field.name, field.checked ? field.value : "");
  goTo(field.checked ? "" : field.name);
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { reason, slotFor, change, typeFor } = button?.dataset ?? {};
  const half = slotFor ?? change;
  if (reason) {
    for (const box of all("[data-suggested]")) choose(box.name, box.value);
    goTo("", reason);
  } else if (typeFor) {
    choose(typeFor, "");
    goTo("typed");
  } else if (half) goTo(steps().includes(half) ? half : "typed");
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target instanceof Element && target.id === "draft") redrawn();
});
redrawn();
