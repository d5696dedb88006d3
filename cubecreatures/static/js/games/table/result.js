// The result lies over the last board, and can be put aside to look at it.
import { all, byId, table } from "./board.js";
import { isDialogOpen } from "./keys.js";

export function showResult(shown = true) {
  const [result] = all(".result");
  result.hidden = !shown;
  /** @type {any} */ (window).htmx.process(result);
  byId("open-result").hidden = shown;
  for (const covered of all(".tools, #board > :not(.result)")) covered.inert = shown;
  byId(shown ? "result-title" : "open-result").focus();
}

table.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("#close-result")) showResult(false);
  if (target.closest("#open-result")) showResult();
});

document.addEventListener("keydown", ({ key }) => {
  const isShown = table.matches(":not([data-busy])") && all(".result:not([hidden])").length;
  if (key === "Escape" && isShown && !isDialogOpen()) showResult(false);
});
