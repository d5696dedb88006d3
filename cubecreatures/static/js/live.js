// Live pages poll with the version that they hold.
import { Pace, SECONDS_TO_WAIT } from "./polling.js";

/** @typedef {string | number | undefined} Version */

const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));

/**
 * Calls `changed`, and waits for it, whenever the table's version isn't `version()`. It is told
 * the latest version, which the page's own move may be about to bring.
 * Returns a function to call after the player acts.
 * @param {string | undefined} url
 * @param {() => Version} version
 * @param {(latest: number) => unknown} changed
 */
export function watch(url, version, changed) {
  const pace = new Pace(Date.now());
  let held = version();
  let waits = false;
  let round = new AbortController();

  /** Resolves to whether to ask again at once. */
  async function poll() {
    const address = `${url}?version=${held}${waits ? `&wait=${SECONDS_TO_WAIT}` : ""}`;
    const { status, latest } = await answerTo(
      address,
      (waits ? SECONDS_TO_WAIT : 0) + 15,
      round.signal,
    );
    if (round.signal.aborted) return true;
    if (status === 404) return reload();
    if (status !== 200 && status !== 204) {
      pace.failed(Date.now(), waits);
      return waits;
    }
    pace.isOffline = false;
    if (status === 200 && held === version()) await changed(latest);
    if (held !== version()) pace.lastChange = Date.now();
    return held !== version();
  }

  (async () => {
    for (; held !== undefined; held = version()) {
      const asked = Date.now();
      round = new AbortController();
      waits = pace.mayWait(asked, document.hidden);
      const again = await poll().catch((error) => {
        pace.failed(Date.now(), false);
        console.warn(error);
      });
      offline.hidden = !pace.isOffline;
      if (!again) await sleep(pace.rest(asked, Date.now(), document.hidden), round.signal);
    }
  })();

  function askAnew() {
    pace.lastChange = Date.now();
    round.abort();
  }

  document.addEventListener("visibilitychange", askAnew);
  for (const event of ["online", "offline"]) addEventListener(event, askAnew);
  shareConnections(pace.tabsAhead, () => {
    if (waits !== pace.mayWait(Date.now(), document.hidden)) round.abort();
  });
  return () => (waits && held === version()) || askAnew();
}

/**
 * Its status is 0 if none came.
 * @param {string} address
 * @param {number} seconds
 * @param {AbortSignal} interrupted
 */
async function answerTo(address, seconds, interrupted) {
  const request = new AbortController();
  sleep(seconds * 1000, interrupted, request.signal).then(() => request.abort());
  try {
    // A browser's cache would make two tabs take turns at one address.
    const options = { headers: { Accept: "application/json" }, signal: request.signal };
    const response = await fetch(address, { ...options, cache: "no-store" });
    const { status } = response;
    return { status, latest: status === 200 && (await response.json()).version };
  } catch {
    return { status: 0 };
  } finally {
    request.abort();
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal[]} alarms any of which ends it early
 */
function sleep(milliseconds, ...alarms) {
  return new Promise((resolve) => {
    setTimeout(resolve, alarms.some(({ aborted }) => aborted) ? 0 : milliseconds);
    for (const alarm of alarms) alarm.addEventListener("abort", resolve);
  });
}

/**
 * Each live tab tells the others when it is looked at, and when it is put away.
 * @param {Set<number>} tabsAhead
 * @param {() => void} moved
 */
function shareConnections(tabsAhead, moved) {
  const tabs = new BroadcastChannel("live");
  const id = Math.random();
  /** @param {boolean} isShown */
  function tell(isShown) {
    tabs.postMessage({ id, isShown });
    tabsAhead.clear();
    moved();
  }
  tabs.addEventListener("message", ({ data }) => {
    if (data.isShown) tabsAhead.add(data.id);
    else tabsAhead.delete(data.id);
    moved();
  });
  document.addEventListener("visibilitychange", () => tell(!document.hidden));
  addEventListener("focus", () => tell(true));
  addEventListener("pagehide", () => tell(false));
  tell(!document.hidden);
}

// A form's own change is heard of before its answer comes, and must not turn the page elsewhere.
let leavingUntil = 0;
function expectToLeave() {
  leavingUntil = Date.now() + 5000;
}
addEventListener("submit", ({ target, defaultPrevented }) => {
  const method = /** @type {Element} */ (target).getAttribute("method");
  if (method === "post" && !defaultPrevented) expectToLeave();
});
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("HX-Redirect"))
    expectToLeave();
});

// Replacing the form that is asking a question would lose the answer.
const isBusy = () =>
  Date.now() < leavingUntil || document.querySelector("#confirm[open], .htmx-request");

async function untilFree() {
  while (isBusy()) await sleep(50);
}

/** @returns {Promise<never>} */
async function reload() {
  await untilFree();
  return new Promise(() => location.reload());
}

// The simple way: <div id="…" data-poll="{{ table.poll_url }}" data-version="…"> is replaced by the
// same element of the page's own address, until that has no data-poll. If the new page lacks the
// element, the whole page loads.
const liveId = document.querySelector("[data-poll]")?.id ?? "";
const live = () => /** @type {HTMLElement} */ (document.getElementById(liveId));
const liveVersion = () => live()?.dataset.poll && live().dataset.version;

/** @param {number} latest */
async function refresh(latest) {
  await untilFree();
  if (!liveVersion() || liveVersion() === String(latest)) return;
  const response = await fetch(location.href);
  if (response.status >= 500) throw new Error(`The page answered ${response.status}.`);
  const fresh = new DOMParser()
    .parseFromString(await response.text(), "text/html")
    .getElementById(liveId);
  if (!fresh) return reload();
  // The player's own request may have brought a later version meanwhile.
  if (isBusy() || Number(fresh.dataset.version) <= Number(live().dataset.version)) return;
  const opened = [...live().querySelectorAll("details[id][open]")].map((details) => details.id);
  for (const details of fresh.querySelectorAll("details[id]")) {
    if (opened.includes(details.id)) details.setAttribute("open", "");
  }
  /** @type {any} */ (window).htmx.swap(live(), fresh.outerHTML, { swapStyle: "outerHTML" });
}

if (liveId)
  document.addEventListener("htmx:afterRequest", watch(live().dataset.poll, liveVersion, refresh));
