// Where each panel lies, and which way it faces. Seats go clockwise from the near edge.

/**
 * @typedef {object} Plan
 * @property {string[]} areas The grid's rows, of seats and `bar`.
 * @property {string} rows
 * @property {string} columns
 * @property {number[]} angles By seat: 90 faces the left edge, and 180 the far one.
 */

/** @type {(areas: string, rows: string, angles: number[], columns?: string) => Plan} */
const plan = (areas, rows, angles, columns = "1fr 1fr") => ({
  areas: areas.split(", "),
  rows,
  columns,
  angles,
});

const TWO = plan("B B, bar bar, A A", "1fr auto 1fr", [0, 180]);
const TALL = [
  TWO,
  plan("B C, bar bar, A A", "1.8fr auto 1fr", [0, 90, 270]),
  plan("C C, B D, bar bar, A A", "1fr 1.7fr auto 1fr", [0, 90, 180, 270]),
  plan("C D, B E, bar bar, A A", "1.6fr 1.6fr auto 1fr", [0, 90, 90, 270, 270]),
];
const WIDE = [
  TWO,
  plan("B C, bar bar, A A", "1fr auto 1fr", [0, 180, 180]),
  plan("B C D, B bar D, B A D", "1fr auto 1fr", [0, 90, 180, 270], "1fr 2.2fr 1fr"),
  plan("C D E, C bar bar, C B A", "1fr auto 1fr", [0, 0, 90, 180, 180], "1fr 1.5fr 1.5fr"),
];

/**
 * @param {string[]} seats
 * @param {string} showing `round`, `upright`, or the one seat to show.
 * @param {boolean} isWide
 * @returns {Plan}
 */
export function planFor(seats, showing, isWide) {
  if (showing === "round") return (isWide ? WIDE : TALL)[seats.length - 2];
  const shown = seats.includes(showing) ? [showing] : seats;
  const step = isWide ? 2 : 1;
  const areas = [];
  for (let first = 0; first < shown.length; first += step) {
    areas.push(`${shown[first]} ${shown[first + step - 1] ?? shown[first]}`);
  }
  const rows = `repeat(${areas.length}, 1fr) auto`;
  return { areas: [...areas, "bar bar"], rows, columns: "1fr 1fr", angles: seats.map(() => 0) };
}
