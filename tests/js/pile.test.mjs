import assert from "node:assert/strict";
import { test } from "node:test";
import { Pile } from "../../cubecreatures/static/js/binders/pile.js";

test("cards that are brought to another binder keep their token", () => {
  const stored = new Map();
  const value = {
    getItem: stored.get.bind(stored),
    setItem: stored.set.bind(stored),
    removeItem: stored.delete.bind(stored),
  };
  Object.defineProperty(globalThis, "localStorage", { value });
  const left = new Pile("mine", "{}");
  left.change("055", 1);
  const { token } = left;
  new Pile("yours", "{}").takeOver(left);
  const brought = new Pile("yours", "{}");
  assert.deepEqual([brought.text, brought.token, left.total], ["1x 055", token, 0]);
});
