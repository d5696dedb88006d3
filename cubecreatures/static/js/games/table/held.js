// The card that is held up, what it does, and the buttons that go with it.
import { byId, cardOf, make, screen, withHtml } from "./board.js";
import { cards } from "./cards.js";

/** @import {Button, Step} from "./screen.js" */

const ICONS = new URL("../../../vendor/icons/", import.meta.url);

/** @param {Button} button */
export function buttonOf({ label = "", detail, icon, tone = "sun", card, die }) {
  const button = make("button", `button tone-${tone}${Number(label) ? " number" : ""}`);
  if (icon) {
    const symbol = button.appendChild(make("i", "symbol"));
    symbol.style.setProperty("--symbol", `url("${ICONS}${icon}.svg")`);
  }
  if (card) button.append(Object.assign(cardOf(card, "thumb"), { ariaHidden: "true" }));
  if (die) button.append(make("span", "die", die));
  const words = make("span", "words", label);
  if (detail) words.append(make("small", "", detail));
  button.append(words);
  return button;
}

/**
 * @param {Step} step
 * @param {HTMLElement[]} buttons
 * @param {string} [place] Where the card was lifted from.
 */
export function hold({ lift = "", note }, buttons, place = "") {
  const card = cards.get(lift);
  const facts = buttons.length ? "" : screen.facts[place];
  // A note says what matters now; the rest would crowd it out.
  const tellsAll = card && !(note && buttons.length === 1);
  byId("lifted").innerHTML = card?.html ?? "";
  byId("about").replaceChildren(
    ...(tellsAll ? [make("b", "", card.name), withHtml("p", "", card.about)] : []),
    ...(facts ? [make("p", "facts", facts)] : []),
    ...(note ? [withHtml("p", "note", note)] : []),
  );
  byId("answers").replaceChildren(...buttons);
  byId("held").hidden = !card && !buttons.length;
  byId("board").classList.toggle("under-held", !byId("held").hidden);
}
