import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { incompatibilities } from "../../.ci/compatibility.mjs";

const folder = mkdtempSync(join(tmpdir(), "compatibility-"));
after(() => rmSync(folder, { recursive: true }));

function faultsIn(name, text) {
  writeFileSync(join(folder, name), text);
  return incompatibilities([join(folder, name)]).map((fault) => fault.match(/: (.*) is lack/)[1]);
}

test("new CSS is found", () => {
  const text = "a { mask: none; color: color-mix(in srgb, red, blue); & b { top: 1lh } }";
  assert.deepEqual(faultsIn("new.css", text), ["mask", "color-mix()", "nesting", "lh"]);
});

test("CSS with a fallback passes", () => {
  const text =
    "a { -webkit-mask: none; mask: none; color: red; color: color-mix(in srgb, red, tan) }";
  assert.deepEqual(faultsIn("kind.css", text), []);
});

test("new JavaScript is found, unless it is called only where it exists", () => {
  const text = "[1].toSorted(); Object.groupBy([], String); /(?<=a)b/; AbortSignal.any?.([]);";
  assert.deepEqual(faultsIn("new.js", text).sort(), ["groupBy", "lookbehind", "toSorted"]);
});

test("new HTML is found", () => {
  assert.deepEqual(faultsIn("new.html", '<search><p class="popover" popover>'), [
    "<search>",
    "popover",
  ]);
});
