// The live table: sends moves, fetches what has changed, and shows both in order.
import { watch } from "../../live.js";
import { ask } from "../../requests.js";
import { toast } from "../../toasts.js";
import { byId, screen, setScreen, table } from "./board.js";
import { cardsKept } from "./cards.js";
import { offer, showHint } from "./choosing.js";
import { showResult } from "./result.js";
import { putCardsAway } from "./sheets.js";
import { tell } from "./telling.js";

/** @import {Screen} from "./screen.js" */

const { pollUrl, catchUpUrl, moveUrl, undoUrl, hintUrl } = table.dataset;
// One thing at a time, so that a move's answer and a poll's never tell the same story twice.
let queue = Promise.resolve();
let unsure = false;

/** @param {() => Promise<void>} job */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

const thisPage = () => ({
  version: String(screen.version),
  bottom: screen.bottom,
  lifted: String(screen.lifted),
  has: cardsKept(),
});

/** @param {boolean} busy */
function setBusy(busy) {
  table.toggleAttribute("data-busy", busy);
  if (busy) offer(null);
  if (!moveUrl) return;
  byId("undo").toggleAttribute("disabled", busy || !screen.canUndo);
  byId("hint").toggleAttribute("disabled", busy || !screen.canHint);
}

function awaitPlayer() {
  setBusy(false);
  offer(screen.step, (move) => send(moveUrl, { move }));
  if (screen.over) showResult();
}

/** @param {Screen} next */
async function show(next) {
  setBusy(true);
  if (next.bottom !== screen.bottom || next.lifted !== screen.lifted) putCardsAway();
  setScreen(next);
  await tell(next.frames);
  // A choice with one option makes itself. After the first, the server has usually made it.
  if (next.step.move) send(moveUrl, { move: next.step.move });
  else awaitPlayer();
}

/** @param {Record<string, string>} [changes] */
async function refresh(changes) {
  const page = { ...thisPage(), ...changes };
  const { ok, status, body } = await (catchUpUrl
    ? ask(catchUpUrl, page)
    : ask(`${location.pathname}?${new URLSearchParams(page)}`));
  if (status === 403 || status === 404) return location.reload();
  if (!ok) throw new Error(body.detail);
  const isNews = unsure || changes || body.version !== screen.version;
  unsure = false;
  if (isNews) await show(body);
}

function lostTouch() {
  // The move may or may not have arrived. The next poll that gets through will tell.
  unsure = true;
  toast("No connection. Your game is safe, and will carry on by itself.", "error");
}

/**
 * @param {string | undefined} url
 * @param {Record<string, string>} [fields]
 */
function send(url, fields) {
  const sent = { ...thisPage(), ...fields };
  setBusy(true);
  inTurn(async () => {
    const { ok, status, body } = await ask(url, sent);
    if (ok) return show(body);
    if (status === 403) return location.reload();
    toast(body.detail, "error");
    unsure = true;
  })
    .catch(lostTouch)
    .then(hurry);
}

async function askForHint() {
  const { version } = screen;
  const { ok, body } = await ask(`${hintUrl}?version=${version}`);
  if (!ok) toast(body.detail, "error");
  else if (version === screen.version && !table.hasAttribute("data-busy")) showHint(body);
}

table.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#undo")) send(undoUrl);
  if (target.closest("#hint")) askForHint().catch(lostTouch);
  if (target.closest("[data-lift-curtain]")) {
    setBusy(true);
    inTurn(() => refresh({ lifted: "true" })).catch(lostTouch);
  }
});

inTurn(() => show(screen));
// Players go on listening once the game is over, to hear of a rematch.
const held = () => (unsure ? "unsure" : screen.over && !moveUrl ? undefined : screen.version);
const hurry = watch(pollUrl, held, (/** @type {number} */ version) =>
  inTurn(async () => {
    // The page's own move may have brought that version.
    if (unsure || version !== screen.version) await refresh();
  }),
);

// The back button may bring this page back as it was left, with a hand on show.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (location.hash === "#menu") {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => byId("open-menu").click());
}
