import assert from "node:assert/strict";
import { test } from "node:test";
import { withParts } from "../../cubecreatures/static/js/household/faces.js";

test("a face's address changes only in the parts that are named", () => {
  assert.equal(
    withParts("http://my-pc/cards/faces/sky-one_eye-grin-cap.webp", { colour: "red", hat: "halo" }),
    "http://my-pc/cards/faces/red-one_eye-grin-halo.webp",
  );
});
