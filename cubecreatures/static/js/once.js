// Gives every write by htmx or by a plain form its key, so that it is safe to send again.
import { arrivedBy } from "./storage.js";
import { toast } from "./toasts.js";
import { NO_ANSWER, newKey, Unanswered } from "./unanswered.js";

const unanswered = new Unanswered();

/**
 * Any answer to a form, or to a card's buttons, shows how all of that part stands.
 * @param {Element} sender
 */
const partOf = (sender) => sender.closest("form, li, [role=group]") ?? sender;

document.addEventListener("htmx:configRequest", (event) => {
  const { verb, elt, headers, triggeringEvent } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get") return;
  const tappedAt = triggeringEvent?.timeStamp ?? performance.now();
  headers["X-Once"] = unanswered.keyFor(partOf(elt), tappedAt);
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  const key = requestConfig.headers["X-Once"];
  if (!key) return;
  const part = partOf(requestConfig.elt);
  if (!xhr.status || xhr.status >= 500) unanswered.add(part, key, performance.now());
  // The page stays under the finger until the next one has come.
  else if (xhr.getResponseHeader("HX-Redirect")) unanswered.add(part, key, 0);
  else if (xhr.status < 400) unanswered.settle(part);
});

document.addEventListener("htmx:sendError", (event) => {
  const { requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig.verb !== "get") toast(NO_ANSWER, "error");
  else if (!requestConfig.elt.matches("[data-poll], [hx-trigger^=every]")) {
    toast("No connection. Try again.", "error");
  }
});

// A plain form's lost answer leaves the browser's own error page, from which people go Back.
// So this tab keeps one key for its forms, until it is led to a page in any other way.
const FORM_KEY = "cubecreatures:form-key";
let formKey = storedKey(arrivedBy() === "back_forward" ? "" : newKey());

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) formKey = storedKey();
});

/** @param {string} [replacement] */
function storedKey(replacement) {
  try {
    if (replacement) sessionStorage.setItem(FORM_KEY, replacement);
    return sessionStorage.getItem(FORM_KEY) ?? newKey();
  } catch {
    return newKey();
  }
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  form.querySelector("[name=once]")?.remove();
  const field = { type: "hidden", name: "once", value: formKey };
  form.append(Object.assign(document.createElement("input"), field));
});
