// Pretend packs are torn open one at a time, once on each device. Their cards are already in
// the pool, so closing this early loses nothing.
import { remember, remembered } from "../storage.js";

const dialog = document.getElementById("ceremony");
const part = (selector) => dialog.querySelector(selector);
const storageKey = `cubecreatures:opened:${dialog.dataset.draft}`;
const seen = new Set(remembered(storageKey, []));
let packs = [];
let place = 0;

function markSeen(opened) {
  for (const pack of opened) seen.add(pack.dataset.sealed);
  remember(storageKey, [...seen]);
}

function show(torn) {
  const pack = packs[place];
  const last = place + 1 === packs.length;
  part("h2").textContent = `${pack.dataset.whose} pack${packs.length > 1 ? ` ${place + 1} of ${packs.length}` : ""}`;
  part("[data-tear]").hidden = torn;
  part("ul").hidden = !torn;
  part("ul").replaceChildren(torn ? pack.content.cloneNode(true) : "");
  [...part("ul").children].forEach((card, index) => card.style.setProperty("--place", index));
  part("[data-next]").textContent = !torn ? "Tear it open!" : last ? "Let's pick!" : "Open the next!";
  part("[data-skip]").hidden = torn && last;
  part("[data-next]").focus({ preventScroll: true });
  if (torn) markSeen([pack]);
}

function next() {
  if (part("ul").hidden) return show(true);
  if (++place < packs.length) show(true);
  else dialog.close();
}

function begin() {
  // The draft may have ended, or the seat have gone to a bot, while a pack was being opened.
  if (dialog.open) return document.querySelector("[data-sealed]") || dialog.close();
  packs = [...document.querySelectorAll("[data-sealed]")].filter((pack) => !seen.has(pack.dataset.sealed));
  place = 0;
  if (!packs.length) return;
  part("[data-odds]").replaceChildren(document.querySelector("#draft [data-odds] p").cloneNode(true));
  show(false);
  dialog.showModal();
}

part("[data-tear]").addEventListener("click", next);
part("[data-next]").addEventListener("click", next);
part("[data-skip]").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  markSeen(packs);
  begin();
});
document.addEventListener("htmx:afterSwap", begin);
begin();
