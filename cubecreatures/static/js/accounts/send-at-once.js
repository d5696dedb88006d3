// Scanning a code is all the asking that a new device has to do.
import "../once.js";

const form = document.querySelector("[data-send-at-once]");
if (form instanceof HTMLFormElement) {
  // Going back must not send the used code again.
  history.replaceState(null, "", form.action);
  form.requestSubmit();
}
