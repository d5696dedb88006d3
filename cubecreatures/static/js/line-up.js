// Who sits where on a form that starts a table. A line-up has a key for each chair, or "".

/**
 * The chair that a tap on a face changes, or -1 if all are taken. A person has one chair, which
 * a second tap empties; bots and visitors may have several.
 * @param {string[]} lineUp
 * @param {string} key
 * @param {boolean} isPerson
 */
export function chairFor(lineUp, key, isPerson) {
  return isPerson && lineUp.includes(key) ? lineUp.indexOf(key) : lineUp.indexOf("");
}

/**
 * The chair of the last bot, which gives way to a newcomer once the table has its usual number,
 * or else -1.
 * @param {string[]} lineUp
 * @param {string[]} bots
 * @param {number} usual
 */
export function botsChair(lineUp, bots, usual) {
  const isFilled = lineUp.filter(Boolean).length >= usual;
  return isFilled ? lineUp.map((key) => bots.includes(key)).lastIndexOf(true) : -1;
}

/**
 * @param {string[]} lineUp
 */
export function advice(lineUp) {
  if (!lineUp.includes("")) return "Every seat is taken. Take a player out to make room.";
  return lineUp.filter(Boolean).length < 2 ? "Tap who is playing." : "Tap a face to add a player.";
}
