// The hand that points at what to tap.
import { byId } from "./board.js";

const pointer = byId("pointer");
/** @type {HTMLElement | undefined} */
let target;
let timer = 0;

function follow() {
  if (!target) return;
  const { x, y, width, height } = target.getBoundingClientRect();
  const [left, top] = [x + width / 2, y + height / 2];
  Object.assign(pointer.style, { left: `${left}px`, top: `${top}px` });
  pointer.classList.toggle("from-above", top > innerHeight - 110);
}

/**
 * @param {HTMLElement | undefined} element With none, the hand goes away.
 * @param {number} pause In milliseconds, which give a child the chance to choose first.
 */
export function pointAt(element, pause = 0) {
  clearTimeout(timer);
  target?.classList.remove("hinted");
  target = undefined;
  pointer.hidden = true;
  if (!element) return;
  timer = setTimeout(() => {
    target = element;
    element.classList.add("hinted");
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    follow();
    pointer.hidden = false;
  }, pause);
}

addEventListener("scroll", follow, { capture: true });
