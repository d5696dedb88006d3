// The cards that this page has been sent. The server sends each once, and boards only name them.

/** @typedef {{name: string, html: string, about: string}} CardFace */

const BACK = '<span class="back"></span>';

/** @type {Map<string, CardFace>} By number. */
export const cards = new Map();

/** @param {Record<string, CardFace>} sent */
export function keepCards(sent) {
  for (const [number, card] of Object.entries(sent)) cards.set(number, card);
}

/** For a request's `has`. */
export const cardsKept = () => [...cards.keys()].join(" ");

/** @param {string | null | undefined} number None for a card that is face down. */
export const cardHtml = (number) => cards.get(number ?? "")?.html ?? BACK;

/** @param {string} board */
export const withCards = (board) =>
  board.replace(/<i data-card="(\w+)"><\/i>/g, (_, number) => cardHtml(number));
