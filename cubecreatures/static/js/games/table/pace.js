// How long things take on this device, as a multiple of the usual.
import { remember, remembered } from "../../storage.js";

export let pace = remembered("pace", 1);

for (const radio of document.querySelectorAll("#pace input")) {
  radio.checked = Number(radio.value) === pace;
  radio.addEventListener("change", () => remember("pace", (pace = Number(radio.value))));
}
