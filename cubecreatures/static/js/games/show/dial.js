// A Health dial: `.dial[data-most]`, holding a `circle` whose pathLength is 100 and the number's `b`.
import { isStill, move } from "./moving.js";

const MOST_CLICKS = 8;

/**
 * Spins it, counting through the numbers on the way.
 * @param {HTMLElement} dial
 * @param {number} health
 * @param {number} ms
 */
export function spinDial(dial, health, ms) {
  const [number, ring] = [dial.querySelector("b"), dial.querySelector("svg")];
  if (!number || !ring) return;
  const change = health - Number(number.textContent);
  const share = (100 * health) / Number(dial.dataset.most);
  ring.querySelector("circle")?.setAttribute("stroke-dasharray", `${share} 100`);
  move(ring, { transform: ["rotate(0turn)", `rotate(${Math.sign(change)}turn)`] }, ms);
  move(dial, { transform: ["none", "scale(1.6)", "scale(1.6)", "none"] }, ms);
  const clicks = isStill() ? 1 : Math.min(Math.abs(change), MOST_CLICKS);
  // Each click has its own timer, so that a slow device skips numbers and still ends on time.
  for (let click = 1; click <= clicks; click++) {
    const passing = Math.round(health - change * (1 - click / clicks));
    setTimeout(() => number.replaceChildren(String(passing)), (0.6 * ms * (click - 1)) / clicks);
  }
}
