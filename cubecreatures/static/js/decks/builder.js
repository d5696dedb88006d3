// The builder. The server keeps the deck: a tap sends one change, and the answer redraws the page.
import { ask } from "../requests.js";
import { toast } from "../toasts.js";
import { enqueue } from "./queue.js";

const byId = (id) => document.getElementById(id);
const builder = byId("builder");
const nameField = byId("deck-name");
const radio = (name, value) => builder.querySelector(`[name=${name}][value=${value}]`);
const chosen = (name) => builder.querySelector(`[name=${name}]:checked`).value;

// Cards whose place in the deck is kept, even once their last copy is out.
const keep = new Set();
let latest = null;
let showAdded = false;

function edit(action, value = "") {
  enqueue(async () => {
    const fields = { value, keep: [...keep].join(" ") };
    const answer = await ask(`${builder.dataset.url}${action}/`, fields).catch(() => null);
    if (action === "name") nameField.setAttribute("aria-invalid", !answer?.ok && /\S/.test(value));
    if (!answer) return toast("No connection, so that may not be saved. Try again.", "error");
    if (!answer.ok) return refused(answer.body);
    latest = answer.body;
    if (action === "finish") showAdded = true;
    if (action === "undo" || action === "finish") toast(latest.said);
  }, redraw);
}

function refused({ code, detail }) {
  if (code !== "short") return toast(detail, "error");
  byId("short-reason").textContent = detail;
  byId("short").showModal();
}

function redraw() {
  // A name that is being typed, or that wasn't saved, is left to be finished.
  if (!nameField.matches(":focus, [aria-invalid=true]")) {
    nameField.value = latest?.name ?? nameField.defaultValue;
  }
  if (!latest) return untickUnsaved();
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
    builder.querySelector(".added")?.scrollIntoView({ block: "nearest" });
  }
}

function untickUnsaved() {
  for (const box of builder.querySelectorAll("#settings input")) box.checked = box.defaultChecked;
}

function paintFound() {
  for (const tile of builder.querySelectorAll("#found .deck-card")) {
    const now = latest?.tiles[tile.dataset.number];
    if (!now) continue;
    const [copies, short, note] = now;
    tile.dataset.copies = copies;
    for (const count of tile.querySelectorAll("[data-count]")) count.textContent = copies;
    tile.querySelector(".stepper b").classList.toggle("some", copies > 0);
    tile.classList.toggle("short", short);
    tile.querySelector(".note").textContent = note;
  }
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

builder.addEventListener("change", ({ target }) => {
  if (target === nameField) edit("name", target.value);
  if (target.name === "built") edit("built", target.checked ? "on" : "");
  if (target.name === "binder") edit(target.checked ? "use-binder" : "drop-binder", target.value);
});

if (byId("short-reason").textContent) byId("short").showModal();

// A search may have been answered before the latest edit was.
builder.addEventListener("htmx:afterSettle", paintFound);
