import assert from "node:assert/strict";
import { test } from "node:test";
import { advice, chairFor } from "../../cubecreatures/static/js/line-up.js";

test("a face takes the first empty chair, and a person only ever one", () => {
  const lineUp = ["easy", "", "profile-1", "", ""];
  assert.equal(chairFor(lineUp, "easy", false), 1);
  assert.equal(chairFor(lineUp, "profile-2", true), 1);
  assert.equal(chairFor(lineUp, "profile-1", true), 2);
});

test("a full table seats nobody, and says how to make room", () => {
  const lineUp = Array(5).fill("easy");
  assert.equal(chairFor(lineUp, "hard", false), -1);
  assert.match(advice(lineUp), /make room/);
});
