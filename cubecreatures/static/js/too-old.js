// Tells a browser that is too old. It is no module, and uses no new syntax, so that one can run it.

function isRecent() {
  if (!(window.CSS && window.MathMLElement)) return false; // Chrome 109
  if (!CSS.supports("container-type", "size")) return false; // Safari 16
  return !CSS.supports("-moz-appearance", "none") || "registerProperty" in CSS; // Firefox 128
}

if (!isRecent()) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
