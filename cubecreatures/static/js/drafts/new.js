// Keeps the form's usual numbers and notes in step with who is playing.
import { players as seated } from "../seat-chooser.js";

const form = document.querySelector("[data-new-draft]");
const usual = JSON.parse(document.getElementById("usual").textContent);
const { pairs, packs_each: packsEach, equal_picks: equalPicks } = form.elements;

function picksEach(players) {
  const each = pairs.valueAsNumber / players;
  if (!(each > 0 && players > 1)) return "";
  if (Number.isInteger(each)) return `Everyone picks ${each} pairs.`;
  if (equalPicks.checked) return "We will use the nearest number of pairs that shares out evenly.";
  return `Some pick ${Math.ceil(each)} pairs, and some pick ${Math.floor(each)}.`;
}

function show() {
  const players = seated().length;
  packsEach.placeholder = usual.packs[players] ?? "";
  form.querySelector("[data-house-rule]").hidden = players === usual.guidePlayers;
  form.querySelector("[data-picks-each]").textContent = picksEach(players);
  form.querySelectorAll("[data-source-of-seat]").forEach((field, index) => {
    const player = seated().find((each) => each.index === index);
    field.hidden = !player;
    if (player) field.querySelector("label").textContent = player.name;
  });
}

form.addEventListener("input", show);
addEventListener("load", show);
