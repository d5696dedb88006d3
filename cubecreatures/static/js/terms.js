// A word explains itself in a popover. A browser that has none shows the same in a dialog.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("meaning"));

document.addEventListener("click", ({ target }) => {
  if ("popover" in HTMLElement.prototype || !(target instanceof Element)) return;
  const meaning = target.closest(".term")?.nextElementSibling;
  if (meaning) {
    const copy = /** @type {Element} */ (meaning.cloneNode(true));
    for (const name of ["id", "popover"]) copy.removeAttribute(name);
    copy.classList.remove("panel");
    dialog.replaceChildren(copy);
    dialog.showModal();
  } else if (dialog.open) dialog.close();
});
