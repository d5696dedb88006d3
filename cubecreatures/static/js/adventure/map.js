// The map opens where the player is, unless they have come back to somewhere else on it.
// A face that is in sight needs no scrolling, which would only cut the header in half.
const SHARE_ABOVE_TABS = 0.85;
const next = document.querySelector(".stop.next");
const bottom = next?.querySelector(".face")?.getBoundingClientRect().bottom ?? 0;
if (scrollY === 0 && bottom > SHARE_ABOVE_TABS * innerHeight) {
  next?.scrollIntoView({ block: "center" });
}
