// A [data-shows] button shows and hides the password that it names.

/**
 * @param {Element} button
 * @param {boolean} shown
 */
function show(button, shown) {
  const field = document.getElementById(button.getAttribute("data-shows") ?? "");
  field?.setAttribute("type", shown ? "text" : "password");
  button.querySelector("span")?.replaceChildren(shown ? "Hide" : "Show");
  button.toggleAttribute("data-shown", shown);
}

for (const button of document.querySelectorAll("[data-shows]")) {
  button.addEventListener("click", () => show(button, !button.hasAttribute("data-shown")));
  // Sent as text, it would join the browser's suggestions.
  button.closest("form")?.addEventListener("submit", () => show(button, false));
}
