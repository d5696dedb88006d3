import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cardHtml,
  cardsKept,
  keepCards,
  withCards,
} from "../../cubecreatures/static/js/games/table/cards.js";

test("a board is filled with the cards of every answer so far", () => {
  keepCards({ "017": { name: "Cubeman", html: "<b>$& Cubeman</b>", about: "" } });
  keepCards({ LE005: { name: "Rare", html: "<b>Rare</b>", about: "" } });
  const board = '<i data-card="017"></i><i></i><i data-card="LE005"></i>';
  assert.equal(withCards(board), "<b>$& Cubeman</b><i></i><b>Rare</b>");
  assert.equal(cardsKept(), "017 LE005");
  assert.match(cardHtml(null), /back/);
});
