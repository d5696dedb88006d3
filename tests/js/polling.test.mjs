import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../cubecreatures/static/js/polling.js";

test("a page waits, unless it is hidden or three later tabs do", () => {
  const pace = new Pace(0);
  pace.tabsAhead.add(1).add(2);
  assert.deepEqual([pace.mayWait(0, false), pace.mayWait(0, true)], [true, false]);
  pace.tabsAhead.add(3);
  assert.equal(pace.mayWait(0, false), false);
});

test("when a held poll is cut off, it asks plainly for a minute and isn't offline", () => {
  const pace = new Pace(0);
  pace.failed(1000, true);
  assert.equal(pace.isOffline, false);
  assert.deepEqual([pace.mayWait(60000, false), pace.mayWait(61000, false)], [false, true]);
});

test("when the site was away, it waits again as soon as the site is back", () => {
  const pace = new Pace(0);
  pace.failed(1000, true);
  pace.failed(1001, false);
  assert.deepEqual([pace.isOffline, pace.mayWait(2000, false)], [true, false]);
  pace.isOffline = false;
  assert.equal(pace.mayWait(2000, false), true);
});

test("it rests only after a poll that wasn't held", () => {
  const pace = new Pace(0);
  assert.equal(pace.rest(5000, 30000, false), 0);
  assert.equal(pace.rest(5000, 5010, false), 790);
  assert.equal(pace.rest(5000, 5010, true), 9990);
});
