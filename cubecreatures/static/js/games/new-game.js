// Offers only what matters to the players and the way to play that are chosen.
const form = document.querySelector(".choosing");
const players = () => [...form.querySelectorAll(".seat-row select")].map((select) => select.value).filter(Boolean);

function show() {
  const mode = form.elements.mode.value;
  const here = players().filter((player) => player === "me" || player === "here");
  form.querySelector("[data-open-hands]").hidden = here.length < 2 || mode === "grandma";
  form.querySelector("[data-teams]").hidden = mode !== "team";
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "mode" && target.value === "team") {
    for (let seats = players().length; seats < 4; seats++) form.querySelector("[data-add-seat]").click();
    target.focus();
  }
  show();
});
show();
