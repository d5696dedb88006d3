// The builder. The server keeps the deck: a tap shows at once and sends one change, and the answer
// redraws the page.
import { ask } from "../requests.js";
import { toast } from "../toasts.js";
import { NO_ANSWER, Unanswered } from "../unanswered.js";
import { NameField } from "./name.js";
import { enqueue, holdPageWhile } from "./queue.js";
import { countAmong, withTaps } from "./taps.js";

const byId = (id) => document.getElementById(id);
const builder = byId("builder");
const nameField = new NameField(byId("deck-name"), byId("name-problem"), (name) => edit("name", name));
const radio = (name, value) => builder.querySelector(`[name=${name}][value=${value}]`);
const chosen = (name) => builder.querySelector(`[name=${name}]:checked`).value;

// Cards whose place in the deck is kept, even once their last copy is out.
const keep = new Set();
const { copies: firstCopies, halves } = JSON.parse(builder.dataset.cards);
const tapsOnTheirWay = new Set();
let unanswered = new Unanswered();
let latest = null;
let showAdded = false;

function edit(action, value = "") {
  const write = `${action} ${value}`;
  const key = unanswered.keyFor(write, performance.now());
  // A second tap, while this one is on its way, is another write.
  unanswered.settle(write);
  const tap = { number: value, by: { add: 1, remove: -1 }[action] };
  if (tap.by) tapsOnTheirWay.add(tap);
  paintCounts();
  enqueue(async () => {
    const fields = { value, keep: [...keep].join(" ") };
    const answer = await ask(`${builder.dataset.url}${action}/`, fields, key).catch(() => null);
    tapsOnTheirWay.delete(tap);
    if (!answer || answer.status >= 500 || answer.body.code === "unsure") {
      unanswered.add(write, key, performance.now());
      if (action === "name") nameField.unanswered();
      toast(answer?.body.detail ?? NO_ANSWER, "error");
    } else if (answer.ok) saved(action, value, answer.body);
    else if (answer.body.code === "bad_name") nameField.answered(value, answer.body.detail);
    else refused(answer.body);
    paintCounts();
  }, redraw);
}

function saved(action, value, body) {
  latest = body;
  // The page now shows whatever became of those.
  unanswered = new Unanswered();
  if (action === "name") nameField.answered(value, "");
  if (action === "finish") showAdded = true;
  if (action === "undo" || action === "finish") toast(latest.said);
}

function refused({ code, detail }) {
  if (code !== "short") return toast(detail, "error");
  byId("short-reason").textContent = detail;
  byId("short").showModal();
}

function redraw() {
  if (!latest) return untickUnsaved();
  nameField.show(latest.name);
  // Morphing keeps each button the same element, so a finger or the focus on it stays there.
  for (const [id, html] of Object.entries(latest.parts)) {
    Idiomorph.morph(byId(id), html, { morphStyle: "innerHTML" });
  }
  paintFound();
  byId("said").textContent = `${latest.said}. ${byId("advice").querySelector("p").textContent}`;
  if (builder.dataset.binders !== latest.binders) {
    builder.dataset.binders = latest.binders;
    htmx.trigger("#card-search", "restock");
  }
  if (showAdded) {
    showAdded = false;
    showTab("deck");
    // The list and the pictures both have one, and one of the two is hidden.
    const added = [...builder.querySelectorAll("#deck-pane .added")].find((card) => card.offsetParent);
    added?.scrollIntoView({ block: "nearest" });
  }
}

function untickUnsaved() {
  for (const box of builder.querySelectorAll("#settings input")) box.checked = box.defaultChecked;
}

function paintFound() {
  for (const tile of builder.querySelectorAll("#found .deck-card")) {
    const now = latest?.tiles[tile.dataset.number];
    if (!now) continue;
    const [short, note] = now;
    tile.classList.toggle("short", short);
    tile.querySelector(".note").textContent = note;
  }
  paintCounts();
}

function paintCounts() {
  const copies = withTaps(latest?.copies ?? firstCopies, tapsOnTheirWay);
  for (const tile of builder.querySelectorAll(".deck-card")) {
    const count = copies[tile.dataset.number] ?? 0;
    if (Number(tile.dataset.copies) === count) continue;
    tile.dataset.copies = count;
    for (const shown of tile.querySelectorAll("[data-count]")) shown.textContent = count;
    tile.querySelector(".stepper b").classList.toggle("some", count > 0);
  }
  builder.querySelectorAll(".meter").forEach((meter, half) => {
    const count = countAmong(copies, halves[half]);
    meter.querySelector("b").firstChild.textContent = count;
    meter.querySelector("progress").value = count;
  });
}

// On a phone the two tabs share one scrolling page, and each remembers its place in it.
const places = { cards: 0, deck: 0 };
builder.addEventListener("click", ({ target }) => target.name === "tab" && showTab(target.value));

function showTab(name) {
  if (name === builder.dataset.tab || !radio("tab", name).offsetParent) return;
  places[builder.dataset.tab] = scrollY;
  radio("tab", name).checked = true;
  builder.dataset.tab = name;
  scrollTo(0, places[name]);
}

builder.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-edit]");
  if (!button) return;
  const { edit: action } = button.dataset;
  if (action === "finish") {
    if (button.value) radio("source", button.value).checked = true;
    keep.clear();
    return edit(action, chosen("source"));
  }
  if (button.closest("#deck-cards")) keep.add(button.value);
  if (button.closest("#found")) keep.clear();
  edit(action, button.value);
});

byId("try-everyones")?.addEventListener("click", () => {
  radio("source", "owned").checked = true;
  edit("whose", "everyone");
  edit("finish", "owned");
});

builder.addEventListener("change", ({ target }) => {
  if (target.name === "built") edit("built", target.checked ? "on" : "");
  if (target.name === "binder") edit(target.checked ? "use-binder" : "drop-binder", target.value);
});

nameField.save();
holdPageWhile(() => nameField.holdsPage());
if (byId("short-reason").textContent) byId("short").showModal();

// A search may have been answered before the latest edit was.
builder.addEventListener("htmx:afterSettle", paintFound);
