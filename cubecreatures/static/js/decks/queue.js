// Sends edits one at a time, in the order of the taps, and holds the page until all have gone.
let last = Promise.resolve();
let waiting = 0;
let needsMending = () => false;

// Something that wasn't saved keeps Done and Play from leaving, so that its message is seen.
export function holdPageWhile(test) {
  needsMending = test;
}

// `send` may fail without stopping those behind it. `drained` runs when none is left.
export function enqueue(send, drained) {
  waiting += 1;
  last = last
    .then(send)
    .catch(reportError)
    .then(() => --waiting || drained())
    .catch(reportError);
}

document.addEventListener(
  "click",
  async (event) => {
    const exit = event.target.closest("a[href], form[method=post] button");
    if (!exit) return;
    if (!waiting) return exit.closest("#builder") && needsMending() && event.preventDefault();
    event.preventDefault();
    while (waiting) await last;
    exit.click();
  },
  true,
);

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
