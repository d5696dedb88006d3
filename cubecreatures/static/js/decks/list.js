// This device remembers whether the deck is shown as pictures or as a list.
import { remember, remembered } from "../storage.js";

const layouts = /** @type {HTMLElement} */ (document.querySelector("#deck-pane .segments"));
const asList = /** @type {HTMLInputElement} */ (layouts.querySelector("[value=list]"));

asList.checked = Boolean(remembered("deck-as-list"));
layouts.addEventListener("change", () => {
  remember("deck-as-list", asList.checked);
  if (asList.checked) document.getElementById("deck-list")?.scrollIntoView({ block: "nearest" });
});
