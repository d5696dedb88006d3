// A sum in pictures and numbers, a line at a time. games/presentation/story/sums.py works it out.
import { move, picture, span } from "./moving.js";
import { play } from "./speaker.js";

/** @typedef {{number: number, picture: string}} Term */
/** @typedef {{left: Term, sign: string, right: Term, gives: string, total: Term}} Line */

/** @param {Term} term */
function makeTerm(term, className = "sum-term") {
  return span(className, picture(term.picture), String(term.number).replace("-", "−"));
}

/**
 * Its lines are hidden, but take up their room, until workOut shows them.
 * @param {Line[]} lines
 */
export function makeSum(lines) {
  const rows = lines.map(({ left, sign, right, gives, total }) => {
    const answer = makeTerm(total, "sum-term sum-total");
    const signs = [sign, gives].map((text) => span("sum-sign", ` ${text} `));
    return span("sum-line", makeTerm(left), signs[0], makeTerm(right), signs[1], answer);
  });
  return span("sum", ...rows);
}

/**
 * Stops if the sum is taken off the page.
 * @param {HTMLElement} sum
 * @param {number} msPerLine
 */
export async function workOut(sum, msPerLine) {
  for (const [index, line] of [...sum.children].entries()) {
    if (!sum.isConnected) return;
    line.classList.add("worked");
    play("count", index);
    const scale = [0, 0, 1.4, 1, 1, 1];
    await move(line.lastElementChild ?? line, { scale }, msPerLine, { easing: "linear" });
  }
}
