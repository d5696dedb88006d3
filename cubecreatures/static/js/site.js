// What every page gets. Each module listens on the document, so swapped-in parts work too.
import "./dialogs.js";
import "./live.js";
import "./once.js";
import { csrfToken } from "./requests.js";
import { toast } from "./toasts.js";

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken();
});

// A second tap on a slow form must not send it again.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (Date.now() - (form.dataset.sentAt ?? 0) < 2000) event.preventDefault();
  else form.dataset.sentAt = Date.now();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-back]")) history.back();
});

// A file that is too big is refused before its upload; [data-send] sends one as soon as it is chosen.
document.addEventListener("change", ({ target }) => {
  const limit = target.dataset.maxMegabytes;
  if (limit && target.files[0]?.size > limit * 2 ** 20) {
    target.value = "";
    toast(`That file is too big. It can be ${limit} MB at most.`, "error");
  } else if ("send" in target.dataset) target.form.requestSubmit();
});

// A redrawn part takes back the focus that went with the old one. Unlike autofocus, it leaves
// alone someone who has meanwhile begun to type elsewhere.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches("[data-keeps-focus]") && document.activeElement === document.body) target.focus();
});

// A part names its script in data-module, since a script tag that is swapped in never runs.
function loadModules() {
  for (const part of document.querySelectorAll("[data-module]")) import(part.dataset.module);
}
loadModules();
document.addEventListener("htmx:afterSwap", loadModules);
