// The site may answer a form with a question. A yes sends the form again, with that question.
import { confirmed } from "./dialogs.js";

document.addEventListener("doubted", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const question = /** @type {CustomEvent} */ (event).detail.value;
  if (!(await confirmed(question))) return;
  /** @type {HTMLInputElement} */ (form.elements.namedItem("sure")).value = question;
  form.requestSubmit();
});
