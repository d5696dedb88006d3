// Laying out a card is slow, and a move changes few of them. So a new board replaces only what differs.

// These are replaced whole, so that nothing still counting, fetching or loading outlives its card.
const WHOLE = ".spot, .card, .cover, img, svg";

/**
 * Makes `live` hold what `fresh` holds.
 * @param {Node} live
 * @param {Node} fresh
 */
export function patchChildren(live, fresh) {
  const [had, wanted] = [[...live.childNodes], [...fresh.childNodes]];
  for (const extra of had.slice(wanted.length)) extra.remove();
  for (const [index, next] of wanted.entries()) {
    if (had[index]) patch(had[index], next);
    else live.appendChild(next);
  }
}

/**
 * @param {ChildNode} live
 * @param {ChildNode} fresh
 */
function patch(live, fresh) {
  if (live.isEqualNode(fresh)) return;
  const areElements = live instanceof Element && fresh instanceof Element;
  if (!areElements || live.tagName !== fresh.tagName || live.matches(WHOLE)) {
    return live.replaceWith(fresh);
  }
  // The server sends no style: that is the size which the page has fitted.
  for (const name of live.getAttributeNames()) {
    if (name !== "style" && !fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) live.setAttribute(name, value);
  patchChildren(live, fresh);
}
