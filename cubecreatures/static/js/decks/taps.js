// What the builder shows while taps are on their way: the saved deck, with those taps made.

/** @typedef {{number: string, by: number}} Tap */

/**
 * In order, since taking out a card that isn't there does nothing.
 * @param {Record<string, number>} saved Copies, by number.
 * @param {Iterable<Tap>} taps
 */
export function withTaps(saved, taps) {
  const copies = { ...saved };
  for (const { number, by } of taps) copies[number] = Math.max(0, (copies[number] ?? 0) + by);
  return copies;
}

/**
 * @param {Record<string, number>} copies
 * @param {string[]} numbers
 */
export function countAmong(copies, numbers) {
  return numbers.reduce((sum, number) => sum + (copies[number] ?? 0), 0);
}
