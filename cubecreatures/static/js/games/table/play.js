// The live table: sends moves, fetches what has changed, and shows both in order.
import { watch } from "../../live.js";
import { ask } from "../../requests.js";
import { toast } from "../../toasts.js";
import { byId, putCardsAway, screen, setScreen, table } from "./board.js";
import { offer, showHint } from "./choosing.js";
import { tell } from "./telling.js";

const { pollUrl, moveUrl, undoUrl, hintUrl } = table.dataset;
// One thing at a time, so that a move's answer and a poll's never tell the same story twice.
let queue = Promise.resolve();
let unsure = false;

function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

const thisPage = () => ({ version: screen.version, bottom: screen.bottom, lifted: screen.lifted });

function setBusy(busy) {
  table.toggleAttribute("data-busy", busy);
  if (busy) offer(null);
  if (!moveUrl) return;
  byId("undo").disabled = busy || !screen.canUndo;
  byId("hint").disabled = busy || !screen.canHint;
}

function awaitPlayer() {
  setBusy(false);
  offer(screen.step, (move) => send(moveUrl, { move }));
  if (!screen.over) return;
  for (const covered of table.querySelectorAll(".tools, #board > :not(.result)")) covered.inert = true;
  byId("result-title").focus();
}

async function show(next) {
  setBusy(true);
  if (next.bottom !== screen.bottom || next.lifted !== screen.lifted) putCardsAway();
  setScreen(next);
  await tell(next.frames);
  // A choice with one option makes itself.
  if (next.step.move) send(moveUrl, { move: next.step.move });
  else awaitPlayer();
}

async function refresh(changes) {
  const { ok, status, body } = await ask(`${location.pathname}?${new URLSearchParams({ ...thisPage(), ...changes })}`);
  if (status === 404) return location.reload();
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

table.addEventListener("click", ({ target, detail }) => {
  if (detail > 1) return;
  if (target.closest("#undo")) send(undoUrl);
  if (target.closest("#hint")) askForHint().catch(lostTouch);
  if (target.closest("[data-lift-curtain]")) {
    setBusy(true);
    inTurn(() => refresh({ lifted: true })).catch(lostTouch);
  }
});

inTurn(() => show(screen));
const held = () => (unsure ? "unsure" : screen.over ? undefined : screen.version);
const hurry = watch(pollUrl, held, () => inTurn(() => refresh()));

// The back button may bring this page back as it was left, with a hand on show.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

if (location.hash === "#menu") {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => byId("open-menu").click());
}
