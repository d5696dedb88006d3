// The movements that the story is shown with. With reduced motion, things just arrive.
import { allAt, cardOf, make, table } from "./board.js";
import { pace } from "./pace.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");

function move(element, keyframes, time, easing = "ease-in-out") {
  const duration = still.matches ? 0 : time * pace;
  return element.animate(keyframes, { duration, easing, fill: "forwards" }).finished.catch(() => {});
}

function find(place) {
  const [at] = allAt(place.replace("on-", ""));
  if (place.startsWith("hand-") && at?.closest(".mine")) return table.querySelector(".hand");
  if (place.startsWith("pile-")) return at.querySelector("i:empty") ?? at;
  return at?.querySelector(".piece") ?? at ?? table.querySelector(".hand");
}

// The box of a card that lies at a place.
function boxAt(place) {
  const { x, y, width, height } = find(place).getBoundingClientRect();
  const card = Math.min(width, height / 1.4);
  return { x: x + (width - card) / 2, y: y + (height - card * 1.4) / 2, width: card };
}

const isSpot = (place) => /^[A-E]\d$/.test(place);

export async function fly([card, from, to], index) {
  const [start, end] = [boxAt(from), boxAt(to)];
  const width = Math.max(start.width, end.width, 80);
  const frame = (box) => ({ transform: `translate(${box.x}px, ${box.y}px) scale(${box.width / width})` });
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, width: width * 1.15 };
  const flying = cardOf(card, "flying");
  Object.assign(flying.style, { left: 0, top: 0, width: `${width}px`, ...frame(start) });
  table.append(flying);
  if (isSpot(from) || from.startsWith("card-")) allAt(from)[0]?.classList.add("gone");
  await move(flying, [frame(start), frame(halfway), frame(end)], 600 + 70 * index);
  // A card that lands on the table stays, until the next board has it.
  if (from.startsWith("on-") || to.startsWith("hand-")) flying.remove();
}

export async function lunge([from, to]) {
  const [start, end] = [boxAt(from), boxAt(to)];
  const [spot] = allAt(from);
  allAt(to)[0]?.classList.add("marked");
  if (!spot) return;
  const there = `translate(${(end.x - start.x) * 0.6}px, ${(end.y - start.y) * 0.6}px) scale(1.15)`;
  spot.classList.add("marked");
  await move(spot, { transform: ["none", there, "none"], zIndex: [7, 7, 1] }, 700);
}

export function shake(element) {
  return move(element, { rotate: ["0deg", "-7deg", "7deg", "-4deg", "0deg"] }, 350);
}

export async function tumble(dice, faces) {
  dice.forEach((die) => (die.textContent = "?"));
  const transform = ["translate(-120px, -60px) rotate(-540deg)", "translate(-20px, 12px) rotate(-90deg)", "none"];
  await Promise.all(dice.map((die) => move(die, { transform }, 700, "ease-out")));
  dice.forEach((die, index) => (die.textContent = faces[index]));
}

export function pop(place, text, hurts) {
  const { x, y, width } = boxAt(place);
  const popped = make("b", hurts ? "popped hurts" : "popped", text);
  table.append(popped);
  const edge = popped.offsetWidth / 2 + 4;
  const left = Math.max(edge, Math.min(innerWidth - edge, x + width / 2));
  Object.assign(popped.style, { left: `${left}px`, top: `${y + width / 2}px` });
  if (hurts) shake(find(place));
}

export function turnDial(place, health) {
  const dial = find(place).querySelector(".dial");
  if (!dial) return;
  dial.querySelector("b").textContent = health;
  dial.querySelector("circle").setAttribute("stroke-dasharray", `${(100 * health) / dial.dataset.most} 100`);
}
