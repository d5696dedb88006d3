// The big screen: a Rare takes over its table for a moment.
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
