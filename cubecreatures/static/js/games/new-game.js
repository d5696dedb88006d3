// Offers only what matters to the players and the way to play that are chosen.
import { players, seat } from "../seat-chooser.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".choosing"));
const way = () => /** @type {HTMLElement | null} */ (form.querySelector("[name=mode]:checked"));

function show() {
  const here = players().filter(
    ({ kind, isApart }) => kind !== "bot" && kind !== "invite" && !isApart,
  );
  const needsCurtain = here.length > 1 && way()?.hasAttribute("data-has-hands");
  form.querySelector("[data-open-hands]")?.toggleAttribute("hidden", !needsCurtain);
}

form.addEventListener("input", ({ target }) => {
  if (target === way()) {
    for (let seats = players().length; seats < Number(way()?.dataset.fewest); seats++)
      seat("normal");
  }
  show();
});
show();
