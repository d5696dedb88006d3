// A form or link with data-heavy="Reading your list…" shows how far the site has got with it.

const MS_BETWEEN_LOOKS = 400;
// The request may still be on its way to the site.
const IDLE_LOOKS_BEFORE_GIVING_UP = 4;

const panel = /** @type {HTMLElement} */ (document.getElementById("working"));
const title = /** @type {HTMLElement} */ (panel.querySelector("b"));
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
const waiting = /** @type {HTMLElement} */ (panel.querySelector("[data-waiting]"));

/** @type {{source: Element} | null} */
let following = null;

function stop() {
  following = null;
  panel.hidden = true;
}

/** @param {{state: string, percent: number | null}} work */
function show({ state, percent }) {
  waiting.hidden = state !== "waiting";
  if (percent === null) bar.removeAttribute("value");
  else bar.value = percent;
}

/** @returns {Promise<{state: string, percent: number | null}>} */
async function howFar() {
  try {
    return await (await fetch(panel.dataset.url ?? "")).json();
  } catch {
    // Safari lets a page ask nothing while it waits for the next one.
    return { state: "unknown", percent: null };
  }
}

/** @param {HTMLElement} source */
async function follow(source) {
  const mine = { source };
  following = mine;
  title.textContent = source.dataset.heavy ?? "";
  show({ state: "unknown", percent: null });
  // The CSS fades it in late, so that quick work shows nothing.
  panel.hidden = false;
  // A download leaves the page in place, so only the site can say that it has ended.
  // An upload may take any time to arrive.
  let idleLooksLeft = source.querySelector("[type=file]") ? Infinity : IDLE_LOOKS_BEFORE_GIVING_UP;
  while (following === mine) {
    await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
    const work = await howFar();
    if (following !== mine) return;
    if (work.state === "idle") {
      idleLooksLeft -= 1;
      if (idleLooksLeft <= 0) stop();
    } else if (work.state !== "unknown") {
      idleLooksLeft = 1;
      show(work);
    }
  }
}

/** @param {string} selector */
function follower(selector) {
  return (/** @type {Event} */ event) => {
    const source = event.target instanceof Element && event.target.closest(selector);
    if (!(source instanceof HTMLElement) || event.defaultPrevented) return;
    // Another tap on a link would throw away the answer that is coming, and begin again.
    if (event.type === "click" && following?.source === source) event.preventDefault();
    else follow(source);
  };
}

// On the window, so as to come after whatever asks first or stops a second tap.
addEventListener("submit", follower("form[data-heavy]"));
addEventListener("click", follower("a[data-heavy]"));
addEventListener("htmx:beforeSend", follower("[data-heavy]"));
addEventListener("htmx:afterRequest", ({ target }) => {
  if (target instanceof Node && following?.source.contains(target)) stop();
});
// The back button can bring a page back as it was left.
addEventListener("pageshow", stop);
