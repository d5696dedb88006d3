// Shows the pair before it is sent, and keeps it while the draft is redrawn round it.
import { magnify } from "../dialogs.js";

const title = document.title;
const picker = () => document.querySelector("[data-picker]");
const chosen = (half) => picker().querySelector(`[name=${half}]:checked`);
const slots = () => [...picker().querySelectorAll("[data-slot-for]")];
const goTo = (half) => document.getElementById(`half-${half}`).scrollIntoView({ behavior: "smooth" });
let kept = {};

function showPair() {
  for (const slot of slots()) {
    slot.querySelector(".card")?.remove();
    const card = chosen(slot.dataset.slotFor)?.parentElement.querySelector(".card");
    if (card) slot.append(card.cloneNode(true));
  }
  document.getElementById("confirm-pair").disabled = slots().some((slot) => !chosen(slot.dataset.slotFor));
}

function remember(why = "") {
  const fields = [...new FormData(picker())].filter(([name]) => /^(creature|other)/.test(name));
  kept = { turn: picker().dataset.picker, fields };
  picker().querySelector("[data-why]").textContent = why;
  showPair();
}

function redrawn() {
  const news = document.querySelector("#draft [data-news]");
  const shelf = document.getElementById("draft-news");
  const words = news.textContent.trim();
  if (shelf.textContent !== words) shelf.textContent = words;
  document.title = "yourTurn" in news.dataset ? `${words} · ${title}` : title;
  if (picker()?.dataset.picker !== kept.turn) kept = {};
  if (!picker()) return;
  // Someone who types pair after pair is ready for the next one.
  if (document.activeElement.id === "confirm-pair" && matchMedia("(pointer: fine)").matches) {
    picker().querySelector("[data-box]")?.focus({ preventScroll: true });
  }
  for (const [name, value] of kept.fields ?? []) {
    for (const field of picker().querySelectorAll(`[name=${name}]`)) {
      if (field.type === "radio") field.checked = field.value === value;
      else field.value = value;
    }
  }
  showPair();
}

document.addEventListener("change", ({ target }) => target.closest("[data-picker]") && remember());

document.addEventListener("click", ({ target, detail }) => {
  if (target.closest("[data-suggest]")) {
    for (const radio of picker().querySelectorAll("[data-suggested]")) radio.checked = true;
    remember(target.closest("[data-suggest]").dataset.reason);
  }
  const slot = target.closest("[data-slot-for]");
  if (slot?.querySelector(".card")) magnify(slot.querySelector(".card"));
  else if (slot) goTo(slot.dataset.slotFor);

  // After a tap, but not after an arrow key, move on to the half that is still to choose.
  const tapped = detail && target.closest(".pickable")?.querySelector("input");
  const next = tapped && slots().map(({ dataset }) => dataset.slotFor).find((half) => half !== tapped.name);
  if (next && !chosen(next)) setTimeout(() => picker() && goTo(next), 250);
});

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "draft" && redrawn());
redrawn();
