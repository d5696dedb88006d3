// Which step of picking a pair to show.

export const HALVES = ["creature", "other"];

/**
 * The first half that has no card, or else the pair. A half with nothing to tap is typed in.
 * @param {string[]} chosen The halves that have a card.
 * @param {string[]} steps Those that the page has.
 */
export function nextStep(chosen, steps) {
  const wanted = HALVES.find((half) => !chosen.includes(half)) ?? "pair";
  return steps.includes(wanted) ? wanted : "typed";
}
