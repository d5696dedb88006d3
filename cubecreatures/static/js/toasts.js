const shelf = document.getElementById("toasts");

export function toast(text, tone = "success") {
  const note = document.createElement("p");
  note.className = `toast tone-${tone}`;
  note.textContent = text;
  shelf.append(note);
}

// Long enough for a slow reader.
const removeLater = (note) => setTimeout(() => note.remove(), 3000 + 60 * note.textContent.length);

shelf.querySelectorAll(".toast").forEach(removeLater);
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) addedNodes.forEach(removeLater);
  [...shelf.querySelectorAll(".toast")].slice(0, -2).forEach((note) => note.remove());
}).observe(shelf, { childList: true });
