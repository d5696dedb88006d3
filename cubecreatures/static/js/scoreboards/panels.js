// The players' panels: drawing them, and turning them to their chairs.
import { remember, remembered } from "../storage.js";
import { planFor } from "./chairs.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const board = byId("scoreboard");

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...board.querySelectorAll(selector)]);

/**
 * @param {string} place
 * @returns {HTMLElement | undefined}
 */
export const at = (place) => all(`[data-at="${place}"]`)[0];

const kept = remembered("scoreboard");
/** @type {{page: string, showing: string, spins: Record<string, number>}} For this game alone. */
const view =
  kept?.page === location.pathname
    ? kept
    : { page: location.pathname, showing: board.dataset.showing, spins: {} };

/** @param {string} [seat] */
export const angleOf = (seat) => all(`[data-seat="${seat}"]`)[0]?.dataset.angle ?? "0";

export function arrange() {
  const rooms = all("[data-seat]");
  const seats = rooms.map((room) => room.dataset.seat ?? "");
  // Whoever sees only their own side must still be able to tap another's.
  const showing = view.showing !== "round" && "aiming" in board.dataset ? "upright" : view.showing;
  const { areas, rows, columns, angles } = planFor(seats, showing, innerWidth > innerHeight);
  board.style.gridTemplateAreas = areas.map((row) => `"${row}"`).join(" ");
  Object.assign(board.style, { gridTemplateRows: rows, gridTemplateColumns: columns });
  for (const [index, room] of rooms.entries()) {
    const seat = seats[index];
    room.hidden = !areas.join().includes(seat);
    room.style.gridArea = seat;
    room.dataset.angle = String((angles[index] + 90 * (view.spins[seat] ?? 0)) % 360);
  }
}

/** @param {string} html */
export function drawPanels(html) {
  const focused = document.activeElement?.getAttribute("data-at");
  byId("panels").innerHTML = html;
  arrange();
  if (focused) at(focused)?.focus();
}

/** @param {Partial<typeof view>} change */
function look(change) {
  remember("scoreboard", Object.assign(view, change));
  arrange();
}

/** @param {string} seat */
export function spin(seat) {
  look({ spins: { ...view.spins, [seat]: (view.spins[seat] ?? 0) + 1 } });
}

for (const radio of document.getElementsByName("showing")) {
  if (!(radio instanceof HTMLInputElement)) continue;
  radio.checked = radio.value === view.showing;
  radio.addEventListener("change", () => look({ showing: radio.value, spins: {} }));
}
addEventListener("resize", arrange);
