// Shows a roll and its sum on the sheet, or lets a child work the sum out first.
import { makeDie, tumble } from "../games/show/die.js";
import { wait } from "../games/show/moving.js";
import { play } from "../games/show/speaker.js";
import { makeSum, workOut } from "../games/show/sum.js";
import { speak } from "../games/show/voice.js";
import { remember, remembered } from "../storage.js";
import { byId } from "./panels.js";
import { buttonFor, openSheet, pad, sheet } from "./sheet.js";

/** @typedef {import("../games/table/motion.js").Beat} Beat */
/** @typedef {import("../games/show/sum.js").Line} Line */

const MS_OF_TUMBLE = 650;
const MS_PER_LINE = 700;
const MS_TO_READ = 800;
const ownSums = /** @type {HTMLInputElement | null} */ (document.getElementById("own-sums"));

if (ownSums) ownSums.checked = Boolean(remembered("own-sums"));
ownSums?.addEventListener("change", () => remember("own-sums", ownSums.checked));

/** @param {string} text */
function tell(text) {
  byId("question").textContent = text;
  speak(text);
}

/**
 * Resolves with what to say about it, once the line is answered or given away.
 * @param {Line} line
 * @returns {Promise<string>}
 */
function askLine({ left, sign, right, total }) {
  tell(`What is ${left.number} ${sign} ${right.number}?`);
  return new Promise((resolve) => {
    let tries = 0;
    const give = buttonFor({ label: "Tell me", sign: "eye" }, () =>
      resolve(`It's ${total.number}.`),
    );
    byId("others").replaceChildren(give);
    pad.ask({
      done(answer) {
        tries++;
        if (Number(answer) === total.number) resolve(`Yes, ${total.number}! Well done.`);
        else if (tries > 1) resolve(`Good try! It's ${total.number}.`);
        else tell(`Not quite. What is ${left.number} ${sign} ${right.number}?`);
      },
    });
  });
}

/**
 * Resolves once it has been shown, or the sheet is shut.
 * @param {Beat} roll
 * @param {{seat: string, heading: string, isOurs: boolean, isThrown: boolean}} occasion
 */
export async function showRoll({ dice = [], face, sum = [], say }, occasion) {
  const asks = occasion.isOurs && ownSums?.checked && sum.length;
  const [thrown, working] = [dice.map(makeDie), makeSum(sum)];
  const watching = new AbortController();
  openSheet(asks ? "own-sum" : "roll", occasion.heading, occasion.seat);
  byId("shown").append(...thrown);
  const shut = new Promise((resolve) => {
    // A `close` may still be on its way from the question before this one.
    sheet.addEventListener("close", () => sheet.open || resolve(null), watching);
    if (!asks) sheet.addEventListener("click", resolve, watching);
  });

  async function work() {
    if (occasion.isThrown) await tumble(thrown, MS_OF_TUMBLE);
    if (watching.signal.aborted) return;
    if (face === "Miss" || face === "×2") play(face === "Miss" ? "miss" : "double");
    if (sum.length) byId("shown").append(working);
    byId("pad").hidden = !asks;
    for (const [index, line] of asks ? sum.entries() : []) {
      const row = working.children[index];
      row.classList.add("worked", "unanswered");
      tell(await askLine(line));
      row.classList.remove("unanswered");
      play("count", index);
      await wait(2 * MS_PER_LINE);
      if (watching.signal.aborted) return;
    }
    if (!asks) await Promise.all([workOut(working, MS_PER_LINE), speak(say), wait(MS_TO_READ)]);
    await wait(MS_TO_READ);
  }
  await Promise.race([work(), shut]);
  watching.abort();
}
