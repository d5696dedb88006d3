// The board that the server drew, and the few ways in which the other modules reach it.
export const byId = (id) => document.getElementById(id);
export const table = byId("table");

// What the server last sent. It is taken out of the page, so that no old hand stays there.
export let screen = JSON.parse(byId("screen").textContent);
byId("screen").remove();

export function setScreen(next) {
  screen = next;
}

export const allAt = (place) => [...byId("board").querySelectorAll(`[data-at="${place}"]`)];

export function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// Only for HTML that the server wrote.
export function withHtml(tag, className, html) {
  return Object.assign(document.createElement(tag), { className, innerHTML: html });
}

export function cardOf(number, className = "", tag = "span") {
  return withHtml(tag, className, screen.cards[number]?.html ?? '<span class="back"></span>');
}

export function drawBoard(html) {
  const scrolled = table.querySelector(".hand")?.scrollLeft;
  byId("board").innerHTML = html;
  table.querySelectorAll(".flying").forEach((card) => card.remove());
  const hand = table.querySelector(".hand");
  hand.style.setProperty("--count", hand.children.length);
  [...hand.children].forEach((card, index) => card.style.setProperty("--index", index));
  hand.scrollLeft = scrolled;
}

export function spreadOut(...parts) {
  byId("spread").replaceChildren(...parts);
  byId("sheet").showModal();
}

export function showSheet(place) {
  const parts = screen.sheets[place].flatMap(({ title, cards }) => {
    const grid = make("div", "card-grid");
    grid.append(...cards.map((number) => cardOf(number)));
    return [make("h2", "", title), cards.length ? grid : make("p", "quiet", "No cards here yet.")];
  });
  spreadOut(...parts);
}

// Before the screen changes hands.
export function putCardsAway() {
  for (const id of ["sheet", "magnified"]) byId(id).close();
  byId("spread").replaceChildren();
  byId("magnified").querySelector("[data-place]").replaceChildren();
}

byId("open-story").addEventListener("click", () => {
  const lines = [...byId("story").children].map((line) => line.cloneNode(true));
  spreadOut(make("h2", "", "The story so far"), ...lines);
  lines.at(-1)?.scrollIntoView();
});
