// The map opens where the player is, unless they have come back to somewhere else on it.
if (scrollY === 0) document.querySelector(".stop.next")?.scrollIntoView({ block: "nearest" });
