// A Health dial: `.dial[data-most]`, holding a `circle` whose pathLength is 100 and the number's `b`.
import { isStill, move, wait } from "./moving.js";

const MOST_CLICKS = 8;

/**
 * Spins it, counting through the numbers on the way.
 * @param {HTMLElement} dial
 * @param {number} health
 * @param {number} ms
 */
export async function spinDial(dial, health, ms) {
  const [number, ring] = [dial.querySelector("b"), dial.querySelector("svg")];
  if (!number || !ring) return;
  const change = health - Number(number.textContent);
  const share = (100 * health) / Number(dial.dataset.most);
  ring.querySelector("circle")?.setAttribute("stroke-dasharray", `${share} 100`);
  move(ring, { transform: ["rotate(0turn)", `rotate(${Math.sign(change)}turn)`] }, ms);
  move(dial, { transform: ["none", "scale(1.6)", "scale(1.6)", "none"] }, ms);
  const clicks = isStill() ? 1 : Math.min(Math.abs(change), MOST_CLICKS);
  for (let left = clicks - 1; left >= 0; left--) {
    number.textContent = String(Math.round(health - (change * left) / clicks));
    await wait((0.6 * ms) / clicks);
  }
}
