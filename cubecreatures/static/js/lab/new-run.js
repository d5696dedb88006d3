// Team Brawl is for four, so it leaves no other count to choose.
const form = document.querySelector(".choosing");

function show() {
  const teams = form.elements.mode.value === "team";
  if (teams) form.elements.players.value = "4";
  for (const count of form.elements.players) count.disabled = teams && !count.checked;
}

form.addEventListener("input", show);
show();
