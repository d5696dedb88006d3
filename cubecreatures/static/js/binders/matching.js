// Which cards some typing may mean. Done here, so that Enter never waits for the network.
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}|['’]/gu, "");
const words = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const squash = (text) => words(text).join("");
// 017, #17 and 17/110 are all "17", and LE005 is "le5".
const plainNumber = (text) => squash(text.split("/")[0]).replace(/^(\D*)0+(?=\d)/, "$1");

// "17f", "17*" and "ember foil" ask for a foil.
export function splitFoil(typed) {
  const text = typed.trim().replace(/(\d)\s*f$|\s*(?:\*|\bfoil)$/i, "$1");
  return { text, foil: text !== typed.trim() };
}

export const numbered = (text, cards) => cards.find((card) => plainNumber(card.number) === plainNumber(text));

// Best first.
export function matches(text, cards) {
  const typed = squash(text);
  if (!typed) return text ? [] : cards;
  const tests = [
    (card) => plainNumber(card.number) === plainNumber(text),
    (card) => squash(card.name) === typed,
    (card) => squash(card.name).startsWith(typed),
    (card) => words(text).every((part) => words(card.name).some((word) => word.startsWith(part))),
    (card) => squash(card.name).includes(typed),
    (card) => squash(card.number).startsWith(typed) || plainNumber(card.number).startsWith(typed),
  ];
  return [...new Set(tests.flatMap((test) => cards.filter(test)))];
}

// Why Enter should ask before it takes the best match, if it should.
export function doubt(text, found) {
  const [best] = found;
  if (numbered(text, [best])) return "";
  if (/^\W*\d[\d\W]*$/.test(text) && squash(best.name) !== squash(text)) return `No card is number ${text}.`;
  const namesakes = found.filter((card) => card.name === best.name && card.set === best.set);
  return namesakes.length > 1 ? `Which ${best.name}? Pick one.` : "";
}
