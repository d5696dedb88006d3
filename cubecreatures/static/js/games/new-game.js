// Offers only what matters to the players and the way to play that are chosen.
import { players, seat } from "../seat-chooser.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".choosing"));
const mode = () => new FormData(form).get("mode");

function show() {
  const here = players().filter(({ kind, isApart }) => kind !== "bot" && kind !== "invite" && !isApart);
  form.querySelector("[data-open-hands]")?.toggleAttribute("hidden", here.length < 2 || mode() === "grandma");
  form.querySelector("[data-teams]")?.toggleAttribute("hidden", mode() !== "team");
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "mode" && mode() === "team") {
    for (let seats = players().length; seats < 4; seats++) seat("normal");
  }
  show();
});
show();
