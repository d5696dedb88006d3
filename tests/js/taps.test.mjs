import assert from "node:assert/strict";
import test from "node:test";
import { withTaps } from "../../cubecreatures/static/js/decks/taps.js";

test("taps are made in order, and never take a count below zero", () => {
  const taps = [-1, -1, 1].map((by) => ({ number: "017", by }));
  assert.deepEqual(withTaps({ "001": 2, "017": 1 }, taps), { "001": 2, "017": 1 });
});
