import assert from "node:assert/strict";
import test from "node:test";
import { Unanswered } from "../../cubecreatures/static/js/unanswered.js";

test("only a tap that is made after the loss is a second try", () => {
  const unanswered = new Unanswered();
  unanswered.add("plus", "lost", 100);
  assert.equal(unanswered.keyFor("plus", 101), "lost");
  assert.notEqual(unanswered.keyFor("plus", 99), "lost");
  assert.notEqual(unanswered.keyFor("minus", 101), "lost");
  unanswered.settle("plus");
  assert.notEqual(unanswered.keyFor("plus", 101), "lost");
});
