import assert from "node:assert/strict";
import { test } from "node:test";
import { meanings, pressed } from "../../cubecreatures/static/js/typing.js";

const NUMBERS = ["001", "010", "017", "100", "LE001", "LE017"];
const typed = (digits, letters = "") => ({ letters, digits });

test("a number is one card with or without its zeros", () => {
  for (const digits of ["17", "017"]) {
    assert.deepEqual(meanings(typed(digits), NUMBERS), { exact: "017", possible: ["017"] });
  }
  assert.equal(meanings(typed("17", "LE"), NUMBERS).exact, "LE017");
});

test("a number that may go on keeps every card that it could become", () => {
  assert.deepEqual(meanings(typed("10"), NUMBERS), { exact: "010", possible: ["010", "100"] });
  assert.deepEqual(meanings(typed("9"), NUMBERS), { exact: undefined, possible: [] });
});

test("the letters go round, and rub out after the digits", () => {
  assert.deepEqual(pressed(typed("1"), "letters", ["LE"]), typed("1", "LE"));
  assert.deepEqual(pressed(typed("1", "LE"), "letters", ["LE"]), typed("1"));
  assert.deepEqual(pressed(typed("1", "LE"), "Backspace"), typed("", "LE"));
  assert.deepEqual(pressed(typed("", "LE"), "Backspace"), typed(""));
});
