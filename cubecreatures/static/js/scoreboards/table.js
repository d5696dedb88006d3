// A scoreboard's page: sends steps one at a time, and keeps up with other devices.
import { ignoreDoubleTaps } from "../double-tap.js";
import { wait } from "../games/show/moving.js";
import { startSounds } from "../games/show/speaker.js";
import { narrate, speak } from "../games/show/voice.js";
import { watch } from "../live.js";
import { ask } from "../requests.js";
import { toast } from "../toasts.js";
import { Asker } from "./asking.js";
import { land, readDials } from "./landing.js";
import { board, byId, drawPanels } from "./panels.js";
import { showRoll } from "./rolling.js";
import { openSheet, sheet } from "./sheet.js";

/**
 * As games/scoreboards/page/screen.py sends it.
 * @typedef {object} Screen
 * @property {number} version
 * @property {string} html
 * @property {boolean} over
 * @property {string} say
 * @property {import("./landing.js").Beat[]} beats
 * @property {Record<string, import("./tools.js").Tool>} taps
 * @property {import("./tools.js").Tool[]} answers
 * @property {string} overAnswers
 * @property {string} refill
 * @property {boolean} canUndo
 * @property {boolean} cannotRead
 */

const TRIES = 3;
const MS_BETWEEN_TRIES = 1000;

/** @type {Screen} */
let screen = JSON.parse(byId("screen").textContent ?? "");
/** @type {Promise<unknown>} */
let line = Promise.resolve();
let waiting = 0;
const finish = document.getElementById("finish");
const asker = new Asker(take, queue);

/** @param {() => unknown} work */
function queue(work) {
  waiting++;
  board.toggleAttribute("data-busy", true);
  const done = line.then(work).finally(() => board.toggleAttribute("data-busy", --waiting > 0));
  line = done.catch(console.warn);
  return done;
}

function draw() {
  drawPanels(screen.html);
  byId("say").textContent = screen.say;
  byId("over-answers").textContent = screen.overAnswers;
  byId("undo").toggleAttribute("disabled", !screen.canUndo);
  byId("open-ending").hidden = !screen.over;
  if (finish) finish.hidden = screen.over;
  narrate(screen.cannotRead);
}

function showEnding() {
  openSheet("ending", "Good game!");
  byId("groups").append(
    /** @type {HTMLTemplateElement} */ (byId("ending")).content.cloneNode(true),
  );
}

/**
 * Choosing a card for a spot that is still empty is the one question that others' steps leave be.
 * Any other might be about what they have just told, and would then count twice.
 * @param {Screen} next
 */
const outlasts = (next) =>
  sheet.open && Boolean(screen.taps[asker.place]?.cards && next.taps[asker.place]?.cards);

/**
 * @param {Screen} next
 * @param {string} [step] Ours, if it was.
 * @param {boolean} [stays]
 */
async function show(next, step, stays) {
  if (next.version <= screen.version) return;
  const isLeftBe = !step && outlasts(next);
  const rolled = next.beats.findIndex((beat) => beat.dice);
  const isShown = rolled >= 0 && !isLeftBe && !document.hidden;
  const question = isLeftBe
    ? asker.question
    : stays && asker.question && next.taps[`dial-${asker.question.shows}`];
  if (isShown) {
    const [{ say: heading, lunge }] = next.beats;
    // A face that was tapped has been rolled already, on the table.
    const isThrown = step?.split(" ").length === 3;
    asker.stop();
    await showRoll(next.beats[rolled], {
      seat: lunge?.[0][0] ?? "",
      heading,
      isOurs: Boolean(step),
      isThrown,
    });
  }
  const [dials, beats] = [readDials(), next.beats.slice(rolled + 1)];
  screen = next;
  if (!question) sheet.close();
  draw();
  asker.stop(screen.answers);
  if (question) asker.renew(question);
  land(beats, dials);
  speak(isShown ? beats.map((beat) => beat.say).join(" ") : screen.say);
  if (screen.over) showEnding();
  else if (step && screen.refill) await asker.tap(screen.refill, screen.taps[screen.refill]);
}

async function catchUp() {
  const { ok, body } = await ask(`${location.pathname}?version=${screen.version}`);
  if (ok) await show(body);
  else location.reload();
}

/**
 * With its version, a step can be sent again and still count once.
 * @param {string} step
 */
async function send(step) {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await ask(board.dataset.stepUrl, { version: screen.version, step });
    } catch {
      await wait(MS_BETWEEN_TRIES);
    }
  }
  return {
    ok: false,
    status: 0,
    body: { detail: "No connection. When it is back, the dials will show whether that counted." },
  };
}

/**
 * @param {string} step
 * @param {boolean} [stays]
 */
async function take(step, stays) {
  const { ok, status, body } = await send(step);
  hurry();
  if (ok) return show(body, step, stays);
  sheet.close();
  toast(body.detail, "error");
  if (status === 409) await catchUp();
}

function keepAwake() {
  // It is let go whenever the page is hidden, and may be refused on a low battery.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

byId("panels").addEventListener("click", ({ target }) => {
  const place = target instanceof Element && target.closest("button")?.dataset.at;
  if (place) queue(() => asker.tap(place, screen.taps[place]));
  else asker.stop();
});
byId("undo").addEventListener("click", () => queue(() => screen.canUndo && take("undo")));
for (const button of finish?.querySelectorAll("button") ?? []) {
  button.addEventListener("click", () => queue(() => screen.over || take(button.value)));
}
byId("open-ending").addEventListener("click", showEnding);
addEventListener("keydown", ({ key }) => key === "Escape" && asker.stop());
document.addEventListener("visibilitychange", keepAwake);
addEventListener("click", keepAwake, { once: true });
keepAwake();
ignoreDoubleTaps(".number-pad, .group-dial, #undo, #menu, #referee");
startSounds(byId("sounds"));
const hurry = watch(
  board.dataset.pollUrl,
  () => screen.version,
  (latest) => queue(() => latest !== screen.version && catchUp()),
);
queue(() => {
  draw();
  asker.stop(screen.answers);
  if (location.hash === "#devices" || document.querySelector("#devices[open]")) {
    /** @type {HTMLDialogElement} */ (byId("menu")).showModal();
    byId("devices").toggleAttribute("open", true);
    byId("devices").scrollIntoView();
    history.replaceState(null, "", location.pathname);
  } else if (screen.over) showEnding();
});
