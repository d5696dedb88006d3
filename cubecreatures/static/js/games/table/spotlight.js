// A phone has room for one opponent's Battlefield. The others are tucked behind their faces.
import { fitPiles } from "../fitting.js";

let spotlit = "";

const opponents = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".others .side")]);

/** Keeps the same opponent in front on a board that has just been drawn. */
export function keepSpotlight() {
  const sides = opponents();
  if (!sides.some((side) => side.dataset.seat === spotlit)) return;
  for (const side of sides) side.classList.toggle("spotlit", side.dataset.seat === spotlit);
}

/**
 * Shows the opponent who owns the last of these places that any opponent owns.
 * @param {(string | null | undefined)[]} places
 */
export function bringForward(places) {
  const sides = opponents();
  for (const place of places) {
    const owner = sides.find((side) =>
      side.querySelector(`[data-at="${place?.replace("on-", "")}"]`),
    );
    spotlit = owner?.dataset.seat ?? spotlit;
  }
  keepSpotlight();
  fitPiles();
}

/** The sides whose Battlefields are out of sight. */
export function tuckedSides() {
  return opponents().filter(
    (side) => getComputedStyle(side.querySelector(".battlefield") ?? side).visibility === "hidden",
  );
}
