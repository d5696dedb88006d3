// Keeps the winners' buttons in step with whoever is seated.
import { players, seat } from "../seat-chooser.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".choosing"));

function show() {
  for (const [chair, button] of [...form.querySelectorAll(".winner")].entries()) {
    const player = players().find(({ index }) => index === chair);
    const [face, name] = button.children;
    button.toggleAttribute("hidden", !player);
    face.setAttribute("src", player?.chair.querySelector("img")?.src ?? "");
    name.textContent = player?.name ?? "";
    button.setAttribute("aria-label", `${name.textContent} won`);
  }
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "mode") {
    for (let seats = players().length; seats < Number(target.dataset.fewest); seats++) seat("here");
  }
  show();
});
show();
