import assert from "node:assert/strict";
import test from "node:test";
import { nextStep } from "../../cubecreatures/static/js/drafts/steps.js";

test("the step is the first half with no card, and then the pair", () => {
  const steps = ["creature", "other", "pair"];
  assert.equal(nextStep(["other"], steps), "creature");
  assert.equal(nextStep(["creature"], steps), "other");
  assert.equal(nextStep(["creature", "other"], steps), "pair");
});

test("a half with nothing to tap is typed in", () => {
  assert.equal(nextStep([], ["other", "typed", "pair"]), "typed");
  assert.equal(nextStep(["creature", "other"], ["typed"]), "typed");
});
