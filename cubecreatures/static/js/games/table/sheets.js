// What is spread out over the table when asked for: a pile, a hand, the story.
import { all, byId, cardOf, make, screen } from "./board.js";

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {Node[]} parts */
function spreadOut(...parts) {
  byId("spread").replaceChildren(...parts);
  dialog("sheet").showModal();
}

/** @param {string} place */
export function showSheet(place) {
  const parts = screen.sheets[place].flatMap(({ title, cards }) => {
    const grid = make("div", "card-grid");
    grid.append(...cards.map((number) => cardOf(number)));
    return [make("h2", "", title), cards.length ? grid : make("p", "quiet", "No cards here yet.")];
  });
  spreadOut(...parts);
}

/** Before the screen changes hands. */
export function putCardsAway() {
  for (const id of ["sheet", "magnified"]) dialog(id).close();
  byId("spread").replaceChildren();
  byId("magnified").querySelector("[data-place]")?.replaceChildren();
}

byId("open-story").addEventListener("click", () => {
  const lines = all(".story-line").map((line) => line.cloneNode(true));
  spreadOut(make("h2", "", "The story so far"), ...lines);
  byId("spread").lastElementChild?.scrollIntoView();
});

// So that the rules can lead back here.
/** @type {HTMLAnchorElement} */ (byId("rules")).search = `?back=${location.pathname}`;
