// The big screen: a Rare takes over its table for a moment, and a lost connection is shown.
import { MOMENT_MS, Moments } from "./moments.js";

const rares = () => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-rare]")),
];
const moments = new Moments(rares().map((rare) => rare.dataset.rare ?? ""));

document.addEventListener("htmx:afterSwap", () => {
  for (const rare of rares()) {
    const age = moments.age(rare.dataset.rare ?? "", performance.now());
    if (age === null) continue;
    rare.style.setProperty("--age", `${-age}ms`);
    rare.hidden = false;
    setTimeout(() => rare.remove(), MOMENT_MS - age);
  }
});

// Nobody is at this screen to wave an error away, so it keeps what it has and tries again.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.xhr.status >= 400) detail.shouldSwap = false;
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
  document.getElementById("offline")?.toggleAttribute("hidden", status > 0 && status < 400);
});
