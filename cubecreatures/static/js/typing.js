// What the keys of the number pad make, and which cards that may mean.

const MOST_DIGITS = 3;

/** @typedef {{letters: string, digits: string}} Typed */

/** @param {string} number Such as `017` or `LE005`. */
export function partsOf(number) {
  const digits = number.match(/\d*$/)?.[0] ?? "";
  return { letters: number.slice(0, number.length - digits.length), digits };
}

/**
 * @param {Typed} typed
 * @param {string} key A digit, `Backspace`, or `letters` for the next of the prefixes.
 * @param {string[]} prefixes
 * @returns {Typed}
 */
export function pressed({ letters, digits }, key, prefixes = []) {
  if (key === "letters") return { letters: prefixes[prefixes.indexOf(letters) + 1] ?? "", digits };
  if (key === "Backspace") return { letters: digits ? letters : "", digits: digits.slice(0, -1) };
  return { letters, digits: (digits + key).slice(0, MOST_DIGITS) };
}

/**
 * `exact` is the card that it is now, and `possible` every one that more digits could make it.
 * @param {Typed} typed
 * @param {string[]} numbers
 */
export function meanings({ letters, digits }, numbers) {
  const cards = numbers
    .map((number) => ({ number, ...partsOf(number) }))
    .filter((card) => card.letters === letters);
  const exact = cards.find((card) => digits && Number(card.digits) === Number(digits))?.number;
  const begun = cards.filter((card) =>
    [card.digits, String(Number(card.digits))].some((written) => written.startsWith(digits)),
  );
  const possible = new Set([...(exact ? [exact] : []), ...begun.map((card) => card.number)]);
  return { exact, possible: [...possible] };
}
