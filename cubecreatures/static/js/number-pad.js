// Works components/number_pad.html, by touch or from a keyboard.
import { meanings, partsOf, pressed } from "./typing.js";

/**
 * @typedef {object} Asking
 * @property {(answer: string) => void} done Given a number, or the number of one of the cards.
 * @property {string[]} [cards] Every card's number. One is taken as soon as it can be no other.
 * @property {(possible: string[] | null) => void} [narrowed] Null while nothing is typed.
 * @property {(typed: string) => void} [unknown] No card has that number.
 */

const NOTHING = { letters: "", digits: "" };

export class NumberPad {
  #typed = NOTHING;
  /** @type {Asking | undefined} */
  #asking;
  /** @type {string[]} */
  #prefixes = [];
  #pad;

  /** @param {HTMLElement} pad */
  constructor(pad) {
    this.#pad = pad;
    for (const key of pad.querySelectorAll("button")) {
      key.addEventListener("click", () => this.#press(key.dataset.key ?? ""));
    }
    addEventListener("keydown", (event) => {
      const isOurs = /^(\d|Backspace|Enter)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
      const elsewhere =
        event.key === "Enter" ? "input, textarea, button, a, summary" : "input, textarea";
      if (!isOurs || !pad.offsetWidth || document.activeElement?.matches(elsewhere)) return;
      if (document.activeElement?.closest("dialog")?.contains(pad) === false) return;
      event.preventDefault();
      this.#press(event.key);
    });
  }

  /** @param {Asking} asking It lasts, answer after answer, until the next. */
  ask(asking) {
    this.#asking = asking;
    const letters = (asking.cards ?? []).map((number) => partsOf(number).letters);
    this.#prefixes = [...new Set(letters.filter(Boolean))].reverse();
    this.#show(NOTHING);
  }

  /** @param {string} key */
  #press(key) {
    if (!this.#asking) return;
    const { done, cards, unknown } = this.#asking;
    const isEnter = key === "Enter";
    if (!isEnter) this.#show(pressed(this.#typed, key, this.#prefixes));
    const { letters, digits } = this.#typed;
    const { exact, possible } = meanings(this.#typed, cards ?? []);
    const isSettled = cards && key !== "Backspace" && possible.length === (exact ? 1 : 0);
    if (!digits || !(isEnter || isSettled)) return;
    this.#show(NOTHING);
    if (!cards) done(String(Number(digits)));
    else if (exact) done(exact);
    else unknown?.(letters + digits);
  }

  /** @param {import("./typing.js").Typed} typed */
  #show(typed) {
    this.#typed = typed;
    const [text, cards] = [typed.letters + typed.digits, this.#asking?.cards ?? []];
    const [output, key] = /** @type {HTMLElement[]} */ ([...this.#pad.children]);
    output.textContent = text;
    key.hidden = !this.#prefixes.length;
    key.textContent = pressed(typed, "letters", this.#prefixes).letters || "123";
    this.#asking?.narrowed?.(text ? meanings(typed, cards).possible : null);
  }
}
