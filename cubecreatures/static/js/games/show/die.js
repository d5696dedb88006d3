// The die: a cube with the game's six faces. Its look is in css/games/show/die.css.
import { move, span } from "./moving.js";
import { play } from "./speaker.js";

/** @type {Record<string, [x: number, y: number]>} How far round the cube each face is, in degrees. */
const FACES = {
  "+1": [0, 0],
  "−1": [0, 180],
  "+2": [0, 90],
  "−2": [0, -90],
  "×2": [90, 0],
  Miss: [-90, 0],
};

/**
 * The cube's turn that brings a face to the front, less some whole spins.
 * @param {string} face
 */
function showing(face, spins = 0) {
  const [x, y] = FACES[face];
  return `rotateX(${-x - 360 * spins}deg) rotateY(${-y - 270 * spins}deg)`;
}

/** @param {string} face As people read it: `+1`, `−1`, `+2`, `−2`, `×2` or `Miss`. */
export function makeDie(face) {
  const sides = Object.entries(FACES).map(([label, [x, y]]) => {
    const side = span("die-face", label);
    side.dataset.face = label;
    side.style.transform = `rotateY(${y}deg) rotateX(${x}deg) translateZ(calc(var(--side) / 2))`;
    return side;
  });
  const cube = span("die-cube", ...sides);
  cube.style.transform = showing(face);
  const die = span("rolled-die", span("die-tilt", cube));
  die.dataset.face = face;
  return die;
}

/**
 * Throws dice from makeDie, which come to rest on their faces.
 * @param {HTMLElement[]} dice
 * @param {number} ms
 */
export function tumble(dice, ms) {
  play("rattle");
  const throws = dice.map((die, index) => {
    const [face, cube] = [die.dataset.face ?? "", die.querySelector(".die-cube") ?? die];
    const transform = [showing(face, 1 + (index % 2) + Math.random()), showing(face)];
    move(cube, { transform }, ms, { easing: "cubic-bezier(0.2, 0.5, 0.5, 1)" });
    const bounces = ["-190% -150%", "-100% 14%", "-55% -50%", "-22% 6%", "-8% -14%", "0 0"];
    return move(die, { translate: bounces }, ms, { easing: "ease-out" });
  });
  return Promise.all(throws);
}
