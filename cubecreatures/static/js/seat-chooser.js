// Shows only the seats that are taken, each with its face, and keeps "who goes first" in step.
const chooser = document.querySelector("[data-seat-chooser]");
const rows = [...chooser.querySelectorAll(".seat-row")];
const starts = chooser.querySelector("[name=starts]");
const add = chooser.querySelector("[data-add-seat]");
const bots = chooser.dataset.bots.split(" ");
const player = (row) => row.querySelector("select");

function show() {
  // A guest has no name, and needs one only among other people.
  const people = rows.filter((row) => player(row).value && !bots.includes(player(row).value));
  const asksMyName = "nameless" in chooser.dataset && people.length > 1;
  rows.forEach((row, index) => {
    const { value, selectedOptions } = player(row);
    const name = row.querySelector("input");
    const isBot = bots.includes(value);
    const face = row.querySelector("img");
    face.src = face.src.replace(/\w+\.webp/, `${isBot ? value : row.dataset.letter}.webp`);
    row.hidden = !value;
    name.hidden = isBot || (value === "me" && !asksMyName);
    name.placeholder = value === "me" ? "Your name" : "Their name";
    if (name.hidden) name.value = "";
    const option = starts.options[index];
    option.hidden = option.disabled = !value;
    option.text = name.value || (isBot || value === "me" ? selectedOptions[0].text : `Player ${index + 1}`);
  });
  if (starts.selectedOptions[0].disabled) starts.selectedIndex = [...starts.options].findIndex((option) => !option.disabled);
  add.hidden = rows.every((row) => !row.hidden);
}

chooser.addEventListener("input", show);
add.addEventListener("click", () => {
  const select = player(rows.find((row) => row.hidden));
  select.value = "normal";
  select.dispatchEvent(new Event("input", { bubbles: true }));
  select.focus();
});
show();
