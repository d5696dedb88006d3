// The deck as a compact list. Its rows are too small for a plus and a minus, so a tap opens the card.
import { remember, remembered } from "../storage.js";

const pane = /** @type {HTMLElement} */ (document.getElementById("deck-pane"));
const opened = /** @type {HTMLDialogElement} */ (document.getElementById("opened-card"));
const layouts = /** @type {HTMLElement} */ (pane.querySelector(".segments"));
const asList = /** @type {HTMLInputElement} */ (layouts.querySelector("[value=list]"));

asList.checked = Boolean(remembered("deck-as-list"));
layouts.addEventListener("change", () => {
  remember("deck-as-list", asList.checked);
  if (asList.checked) document.getElementById("deck-list")?.scrollIntoView({ block: "nearest" });
});

pane.addEventListener("click", ({ target }) => {
  const number = /** @type {Element} */ (target).closest("[data-row]")?.getAttribute("data-row");
  const held = document.getElementById(`in-${number}`);
  if (!held) return;
  // The builder counts for every .deck-card, this copy included.
  const copy = /** @type {Element} */ (held.cloneNode(true));
  for (const part of [copy, ...copy.querySelectorAll("[id]")]) part.removeAttribute("id");
  opened.querySelector("ul")?.replaceChildren(copy);
  opened.showModal();
});

opened.addEventListener("click", ({ target }) => {
  if (target === opened) opened.close();
  // The copy's marks were true of the count that it was opened with.
  else if (/** @type {Element} */ (target).closest("[data-edit]"))
    opened.querySelector(".marks")?.remove();
});
