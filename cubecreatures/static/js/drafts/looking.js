// A tap on a card that is only there to be read enlarges it.
import { magnify } from "../dialogs.js";

document.addEventListener("click", ({ target }) => {
  const card = target.closest("[data-look]")?.querySelector(".card");
  if (card) magnify(card);
});
