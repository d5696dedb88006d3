// Lays cards out as large as their room allows, with none covering another's numbers.

const HEIGHT = 1.4;

/**
 * @typedef {object} Fit
 * @property {number} gap Between cards, in pixels.
 * @property {number} [tuck] How much of a card's top may lie under the row above, in card widths.
 * @property {number} [least] Cards that would be narrower than this run off the side instead.
 */

/**
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @param {Fit} fit
 * @returns {{columns: number, card: number}} `card` is each one's width.
 */
export function bestFit(count, { width, height }, { gap, tuck = 0, least = 0 }) {
  let best = { columns: 1, card: 0 };
  let scrolling = { columns: count, card: least };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const byHeight = (height - gap * (rows - 1)) / (HEIGHT * rows - tuck * (rows - 1));
    const card = Math.floor(Math.min(byHeight, (width - gap * (columns - 1)) / columns));
    // Another row must earn its place, since one is easier to take in.
    if (card > best.card * 1.12) best = { columns, card };
    if (byHeight >= least) scrolling = { columns, card: least };
  }
  return best.card < least ? scrolling : best;
}

/**
 * Sets `--columns` and `--card` on a holder of cards, and gives back the columns.
 * @param {HTMLElement} holder Its size must not depend on what it holds.
 * @param {Fit} fit
 */
export function fitCards(holder, fit) {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(holder);
  const room = {
    width: holder.offsetWidth - parseFloat(paddingLeft) - parseFloat(paddingRight),
    height: holder.offsetHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
  };
  const { columns, card } = bestFit(holder.children.length, room, fit);
  holder.style.setProperty("--columns", String(columns));
  holder.style.setProperty("--card", `${card}px`);
  return columns;
}

/** Sizes every Victory Pile on the page. */
export function fitPiles() {
  for (const pile of document.querySelectorAll(".slots")) {
    fitCards(/** @type {HTMLElement} */ (pile), { gap: 2 });
  }
}
