// A tick list keeps its ticks on this device, for as long as packing up might take. A line that
// has changed since is another line.
import { remember, remembered } from "./storage.js";

const A_WEEK = 7 * 24 * 60 * 60 * 1000;
const key = `cubecreatures:ticks:${location.pathname}`;
const boxes = [...document.querySelectorAll("input")].filter((box) => box.dataset.tick);

function restore() {
  const kept = remembered(key);
  const ticked = kept && Date.now() - kept.at < A_WEEK ? kept.ticked : [];
  for (const box of boxes) box.checked = ticked.includes(box.dataset.tick);
}

function keep() {
  const ticked = boxes.filter((box) => box.checked).map((box) => box.dataset.tick);
  remember(key, ticked.length ? { at: Date.now(), ticked } : null);
}

for (const box of boxes) box.addEventListener("change", keep);
addEventListener("storage", restore);
restore();
