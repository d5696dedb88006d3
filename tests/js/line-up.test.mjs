import assert from "node:assert/strict";
import { test } from "node:test";
import { advice, botsChair, chairFor } from "../../cubecreatures/static/js/line-up.js";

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

test("a bot gives way only at a table that has its usual number", () => {
  const bots = ["easy", "hard"];
  assert.equal(botsChair(["me", "easy", "hard", "here", ""], bots, 4), 2);
  assert.equal(botsChair(["me", "easy", "hard", "", ""], bots, 4), -1);
  assert.equal(botsChair(["me", "here", "here", "here", ""], bots, 4), -1);
});
