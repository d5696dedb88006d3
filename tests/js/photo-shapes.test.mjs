import assert from "node:assert/strict";
import { test } from "node:test";
import { closeUp, inPixels } from "../../cubecreatures/static/js/binders/photo-shapes.js";

test("a close-up turns a sideways card upright, and holds all of it", () => {
  const shares = [
    [0.8, 0.2],
    [0.8, 0.7],
    [0.45, 0.7],
    [0.45, 0.2],
  ];
  assert.deepEqual(closeUp(inPixels(shares, { width: 400, height: 200 })), {
    viewBox: "195 13 110 154",
    transform: "rotate(-90 250 90)",
  });
});
