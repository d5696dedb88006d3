import assert from "node:assert/strict";
import { test } from "node:test";
import { planFor } from "../../cubecreatures/static/js/scoreboards/chairs.js";
import { answered } from "../../cubecreatures/static/js/scoreboards/tools.js";

test("every player has a panel, and the chairs go clockwise", () => {
  for (const seats of ["AB", "ABC", "ABCD", "ABCDE"].map((letters) => [...letters])) {
    for (const isWide of [true, false]) {
      for (const showing of ["round", "upright"]) {
        const { areas, angles } = planFor(seats, showing, isWide);
        assert.deepEqual(new Set(areas.join(" ").split(" ")), new Set([...seats, "bar"]));
        assert.deepEqual(
          angles,
          [...angles].sort((one, other) => one - other),
        );
      }
    }
  }
});

test("one player's side is shown alone", () => {
  assert.deepEqual(planFor([..."ABC"], "B", true).areas, ["B B", "bar bar"]);
});

test("answers fill a step in order, and leave a name alone", () => {
  const question = { seat: "B", next: { ask: "#1 fan", next: { step: "bare B1 # #" } } };
  const next = answered(question, "12");
  assert.equal(next.ask, "#1 fan");
  assert.deepEqual(answered(next, "5"), { seat: "B", step: "bare B1 12 5" });
});
