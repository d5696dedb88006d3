// Choices that belong to this device. A browser may refuse to store them, and the game goes on.
export function remembered(name, otherwise) {
  try {
    return localStorage.getItem(name) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch (error) {
    console.warn(error);
  }
}

// How long things take, as a multiple of the usual.
export let pace = Number(remembered("pace", "1"));

for (const radio of document.querySelectorAll("#pace input")) {
  radio.checked = Number(radio.value) === pace;
  radio.addEventListener("change", () => remember("pace", (pace = Number(radio.value))));
}
