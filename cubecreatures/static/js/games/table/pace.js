// How long things take on this device, as a multiple of the usual.
import { remember, remembered } from "../../storage.js";

/** @type {number} */
export let pace = remembered("pace") ?? 1;

for (const radio of document.getElementsByName("pace")) {
  if (!(radio instanceof HTMLInputElement)) continue;
  radio.checked = Number(radio.value) === pace;
  radio.addEventListener("change", () => {
    pace = Number(radio.value);
    remember("pace", pace);
  });
}
