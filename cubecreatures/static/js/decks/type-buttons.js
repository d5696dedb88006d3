// The builder's shortcuts to the search's folded-away choice of type.
const form = document.getElementById("card-search");
const choice = form.elements.type;
const buttons = form.querySelectorAll("[data-type]");

function show() {
  for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.type === choice.value);
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    choice.value = choice.value === button.dataset.type ? "" : button.dataset.type;
    choice.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
choice.addEventListener("input", show);
show();
