// The draft's page as it is redrawn: its news, what is in view, and how far each part is scrolled.
import { ignoreDoubleTaps } from "../double-tap.js";

const title = document.title;
/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {Map<string, number>} */
const scrolled = new Map();
let status = find("#draft").dataset.status;

/** On a narrow screen the deck and the players take the picker's place. @param {boolean} isShown */
function showSide(isShown) {
  document.body.classList.toggle("shows-side", isShown);
  find("#deck-count")?.setAttribute("aria-expanded", String(isShown));
}

function tellNews() {
  const news = find("#draft [data-news]");
  const words = news.textContent?.trim() ?? "";
  if (find("#draft-news").textContent !== words) find("#draft-news").textContent = words;
  document.title = "yourTurn" in news.dataset ? `${words} · ${title}` : title;
}

function redrawn() {
  tellNews();
  const isNewStage = status !== find("#draft").dataset.status;
  status = find("#draft").dataset.status;
  showSide(!isNewStage && document.body.matches(".shows-side"));
  if (isNewStage) {
    /** @type {HTMLDialogElement} */ (find("#magnified")).close();
    scrollTo(0, 0);
  }
  for (const [id, top] of scrolled) document.getElementById(id)?.scrollTo(0, top);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#deck-count")) {
    showSide(!document.body.matches(".shows-side"));
  }
});

document.addEventListener(
  "scroll",
  ({ target }) => {
    if (target instanceof Element && target.id) scrolled.set(target.id, target.scrollTop);
  },
  true,
);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target instanceof Element && target.id === "draft") redrawn();
});
ignoreDoubleTaps("dialog, quick-entry");
tellNews();
