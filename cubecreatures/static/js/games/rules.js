// The rules page's sections are folded. A link to one opens it, and printing opens them all.
function openLinkedSection() {
  const section = document.getElementById(location.hash.slice(1));
  if (!(section instanceof HTMLDetailsElement)) return;
  section.open = true;
  section.scrollIntoView();
}

openLinkedSection();
addEventListener("hashchange", openLinkedSection);
addEventListener("beforeprint", () => {
  for (const section of document.querySelectorAll(".rules-section")) {
    section.setAttribute("open", "");
  }
});
