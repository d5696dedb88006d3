// Seats the faces that are tapped. Every change is an `input` event on the form.
import { advice, botsChair, chairFor } from "./line-up.js";

/** @type {(within: ParentNode, selector: string) => HTMLInputElement} */
const find = (within, selector) => /** @type {HTMLInputElement} */ (within.querySelector(selector));

const chooser = find(document, "[data-seat-chooser]");
const chairs = [...chooser.querySelectorAll("li")];
const bench = [...find(chooser, ".bench").querySelectorAll("button")];
const keys = chairs.map((chair) => find(chair, "[type=hidden]"));
const bots = bench.filter((face) => face.dataset.kind === "bot").map((face) => face.value);
const usualSeats = Number(chooser.dataset.usualSeats ?? Infinity);
const lineUp = () => keys.map((key) => key.value);
/** @param {HTMLElement} face */
const isPerson = (face) => face.dataset.kind === "me" || face.dataset.kind === "person";

/** The players in order, each with its chair's index, its kind, and whether it plays apart. */
export function players() {
  return chairs.flatMap((chair, index) => {
    const face = bench.find((button) => button.value === keys[index].value);
    if (!face) return [];
    const { value, placeholder } = find(chair, "[type=text]");
    const isUnnamed = face.dataset.kind === "here" || face.dataset.kind === "invite";
    const name = value || (isUnnamed ? placeholder : (find(face, "b").textContent ?? ""));
    const isApart = find(chair, "[type=checkbox]").checked;
    return [{ index, chair, face, name, kind: face.dataset.kind, isApart }];
  });
}

/** Taps a face of the bench. @param {string} key */
export function seat(key) {
  bench.find((face) => face.value === key)?.click();
}

function show() {
  const seated = players();
  // A guest has no name, and needs one only among other people.
  const isAlone = seated.filter(({ kind }) => kind !== "bot").length < 2;
  for (const chair of chairs) chair.hidden = !seated.some((player) => player.chair === chair);
  for (const { chair, face, name, kind } of seated) {
    const asksName = "asksName" in face.dataset && !(kind === "me" && isAlone);
    find(chair, "img").src = face.querySelector("img")?.src ?? chair.dataset.face ?? "";
    find(chair, "b").textContent = name;
    find(chair, "b").hidden = asksName;
    find(chair, "[type=text]").hidden = !asksName;
    find(chair, "[data-invited]").hidden = kind !== "invite";
    find(chair, "[data-apart]").hidden = kind !== "person";
    find(chair, "[data-leave]").setAttribute("aria-label", `Take ${name} out`);
    find(chair, "[type=checkbox]").setAttribute("aria-label", `Own device for ${name}`);
    find(chair, "[type=radio]").setAttribute("aria-label", `${name} goes first`);
  }
  for (const face of bench) {
    const count = lineUp().filter((key) => key === face.value).length;
    face.dataset.count = String(count);
    if (isPerson(face)) face.setAttribute("aria-pressed", String(count > 0));
  }
  const starter = find(chooser, "[name=starts]:checked");
  if (seated.length && (!starter || starter.closest("[hidden]"))) {
    find(seated[0].chair, "[type=radio]").checked = true;
  }
  find(chooser, "[data-says]").textContent = advice(lineUp());
}

/** @param {number} index @param {HTMLButtonElement | null} face */
function put(index, face) {
  keys[index].value = face?.value ?? "";
  find(chairs[index], "[type=text]").value = "";
  find(chairs[index], "[type=checkbox]").checked =
    face?.dataset.kind === "person" && "elsewhere" in face.dataset;
  keys[index].dispatchEvent(new Event("input", { bubbles: true }));
}

for (const face of bench) {
  face.addEventListener("click", () => {
    const index = chairFor(lineUp(), face.value, isPerson(face));
    if (keys[index]?.value) return put(index, null);
    const givenUp = bots.includes(face.value) ? -1 : botsChair(lineUp(), bots, usualSeats);
    if (givenUp >= 0) put(givenUp, face);
    else if (index >= 0) put(index, face);
  });
}
chairs.forEach((chair, index) => {
  find(chair, "[data-leave]").addEventListener("click", () => {
    const face = bench.find((button) => button.value === keys[index].value);
    put(index, null);
    face?.focus({ preventScroll: true });
  });
});
chooser.addEventListener("input", show);
show();
