import assert from "node:assert/strict";
import { test } from "node:test";
import { MOMENT_MS, Moments } from "../../cubecreatures/static/js/parties/moments.js";

test("a Rare has one moment, however often the screen is redrawn", () => {
  const moments = new Moments([]);
  const ages = [100, 1100, 100 + MOMENT_MS].map((now) => moments.age("7", now));
  assert.deepEqual(ages, [0, 1000, null]);
});

test("a Rare from before the screen opened has none", () => {
  assert.equal(new Moments(["7"]).age("7", 100), null);
});
