// The big face wears each part as it is tapped, and the shelves take its colour.
import { KINDS, withParts } from "./faces.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".face-maker"));
const reflection = /** @type {HTMLImageElement} */ (form.querySelector(".reflection"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const HOP = [
  { transform: "scale(1.15, 0.8)" },
  { transform: "translateY(-12px) scale(0.92, 1.1) rotate(-5deg)" },
  { transform: "none" },
];

/** @param {string} kind */
function partsOf(kind) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(`[name=${kind}]`))];
}

function dress() {
  const chosen = new FormData(form);
  const parts = Object.fromEntries(KINDS.map((kind) => [kind, String(chosen.get(kind))]));
  reflection.src = withParts(reflection.src, parts);
  for (const part of KINDS.slice(1).flatMap(partsOf)) {
    const picture = /** @type {HTMLImageElement} */ (part.nextElementSibling);
    const address = withParts(picture.src, { colour: parts.colour });
    if (picture.src !== address) picture.src = address;
  }
}

function showChosen() {
  for (const shelf of form.querySelectorAll(".shelf")) {
    const part = /** @type {HTMLElement} */ (shelf.querySelector(":checked")?.parentElement);
    shelf.scrollLeft = part.offsetLeft - (shelf.clientWidth - part.offsetWidth) / 2;
  }
}

function hop() {
  if (!calm.matches) reflection.animate(HOP, { duration: 380, easing: "ease-out" });
}

form.querySelector(".shelves")?.addEventListener("change", dress);
form.querySelector("[data-surprise]")?.addEventListener("click", () => {
  for (const parts of KINDS.map(partsOf)) {
    parts[Math.floor(Math.random() * parts.length)].checked = true;
  }
  dress();
  showChosen();
});
reflection.addEventListener("load", hop);
reflection.addEventListener("click", hop);
dress();
showChosen();
