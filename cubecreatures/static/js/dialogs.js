// Asking first (data-confirm on a form, or hx-confirm), [data-open], [data-copy], and enlarging a
// card by its magnifier or, where it is only there to be read, by a tap on its [data-look].
import { toast } from "./toasts.js";

export function confirmed(question) {
  const dialog = document.getElementById("confirm");
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

export function magnify(card) {
  const dialog = document.getElementById("magnified");
  dialog.querySelector("[data-place]").replaceChildren(card.cloneNode(true));
  dialog.showModal();
}

let agreed = null;
document.addEventListener(
  "submit",
  async (event) => {
    const form = event.target;
    if (!form.dataset.confirm || form === agreed) return;
    event.preventDefault();
    if (!(await confirmed(form.dataset.confirm))) return;
    agreed = form;
    form.requestSubmit(event.submitter);
    agreed = null;
  },
  true,
);

document.addEventListener("htmx:confirm", async (event) => {
  if (!event.detail.question) return;
  event.preventDefault();
  if (await confirmed(event.detail.question)) event.detail.issueRequest(true);
});

document.addEventListener("click", ({ target }) => {
  const holder = target.closest("[data-look]") ?? target.closest(".magnifier")?.parentElement;
  if (holder) magnify(holder.querySelector(".card"));
  else target.closest("#magnified")?.close();

  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();

  const field = target.closest("[data-copy]")?.parentElement.querySelector("input");
  if (field) {
    // A phone on plain HTTP has no navigator.clipboard.
    field.select();
    if (document.execCommand("copy")) toast("Copied!");
  }
});
