import assert from "node:assert/strict";
import test from "node:test";
import { isDoubleTap } from "../../cubecreatures/static/js/double-tap.js";
import { bestFit } from "../../cubecreatures/static/js/games/fitting.js";

const handOf = (count) =>
  bestFit(count, { width: 344, height: 160 }, { gap: 5, tuck: 0.3, least: 56 });

test("a double tap is both soon and near", () => {
  const first = { timeStamp: 1000, clientX: 100, clientY: 100 };
  assert.ok(isDoubleTap(first, { timeStamp: 1300, clientX: 112, clientY: 90 }));
  assert.ok(!isDoubleTap(first, { timeStamp: 1600, clientX: 100, clientY: 100 }));
  assert.ok(!isDoubleTap(first, { timeStamp: 1100, clientX: 160, clientY: 100 }));
  assert.ok(!isDoubleTap(null, first));
});

test("a hand takes a second row before its cards get small, and scrolls before they get tiny", () => {
  assert.deepEqual(handOf(4), { columns: 4, card: 82 });
  assert.deepEqual(handOf(10), { columns: 5, card: 62 });
  assert.deepEqual(handOf(15), { columns: 8, card: 56 });
});
