// The one sheet that opens over the panels, turned to whoever it is for.
import { picture, span } from "../games/show/moving.js";
import { NumberPad } from "../number-pad.js";
import { angleOf, at, byId } from "./panels.js";

/** @typedef {import("./tools.js").Tool} Tool */

export const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
export const pad = new NumberPad(/** @type {HTMLElement} */ (byId("pad").firstElementChild));

/**
 * Opens it empty.
 * @param {string} kind For its CSS.
 * @param {string} question
 * @param {string} [seat]
 */
export function openSheet(kind, question, seat) {
  Object.assign(sheet.dataset, { kind, angle: angleOf(seat) });
  byId("question").textContent = question;
  for (const id of ["others", "shown", "groups"]) byId(id).replaceChildren();
  byId("pad").hidden = byId("cards").hidden = true;
  if (!sheet.open) sheet.showModal();
  byId("question").focus();
}

/** @param {string} [spots] */
export function showCreatures(spots = "") {
  const pieces = spots.split(" ").flatMap((spot) => at(spot)?.querySelector(".piece") ?? []);
  const [first, second] = pieces.map((piece) => piece.cloneNode(true));
  byId("shown").replaceChildren(
    ...(second ? [first, picture("sword"), second] : first ? [first] : []),
  );
}

/**
 * @param {Tool} tool
 * @param {() => void} pressed
 * @param {string} [look] Of its group.
 */
export function buttonFor({ label = "", sign, face }, pressed, look) {
  const button = Object.assign(document.createElement("button"), { className: "button tool" });
  if (sign) button.append(picture(sign));
  if (face) button.append(Object.assign(new Image(), { src: face, alt: "" }));
  button.append(span("tool-label", label));
  if (look === "dice") Object.assign(button, { className: "die-face" }).dataset.face = label;
  button.addEventListener("click", pressed);
  return button;
}

byId("shut").addEventListener("click", () => sheet.close());
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
