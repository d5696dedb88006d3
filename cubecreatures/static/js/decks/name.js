// The deck's name. It is saved while it is typed, and this device keeps it until it has been.
import { remember, remembered } from "../storage.js";

const PAUSE = 500;

export class NameField {
  #timer = 0;
  /** The last name that was sent, or that came from the site. */
  #known = "";

  /**
   * @param {HTMLInputElement} field
   * @param {HTMLElement} problem Where to say why a name is refused.
   * @param {(name: string) => void} send
   */
  constructor(field, problem, send) {
    this.field = field;
    this.problem = problem;
    this.send = send;
    this.key = `cubecreatures:deck-name:${location.pathname}`;
    this.#known = field.defaultValue;
    const kept = remembered(this.key);
    // Unless another device has renamed the deck since.
    if (kept?.from === field.defaultValue) field.value = kept.name;
    else remember(this.key, null);

    field.addEventListener("input", () => {
      this.#keep();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), PAUSE);
    });
    field.addEventListener("change", () => {
      if (!field.value.trim()) field.value = field.defaultValue;
      this.#keep();
      this.save();
    });
    // A phone that leaves the page may fire only the first of these.
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("pagehide", () => this.save());
  }

  save() {
    const name = this.field.value;
    if (name === this.#known || !name.trim()) return;
    this.#known = name;
    this.send(name);
  }

  /**
   * @param {string} name As it was sent.
   * @param {string} problem Empty if it was saved.
   */
  answered(name, problem) {
    this.problem.textContent = problem;
    this.field.setAttribute("aria-invalid", String(Boolean(problem)));
    if (problem) return;
    this.field.defaultValue = name.trim();
    this.#keep();
  }

  unanswered() {
    this.#known = "";
  }

  /**
   * A name that is being typed, or that wasn't saved, is left to be finished.
   * @param {string} name The name that the site has.
   */
  show(name) {
    if (this.field.matches(":focus") || this.field.value.trim() !== this.field.defaultValue) return;
    this.#known = name;
    this.field.value = name;
    this.field.defaultValue = name;
  }

  /** Whether the page should stay open, to show why the name was refused. */
  holdsPage() {
    if (this.problem.textContent) this.field.focus();
    return Boolean(this.problem.textContent);
  }

  #keep() {
    const { value: name, defaultValue: from } = this.field;
    remember(this.key, name.trim() === from ? null : { name, from });
  }
}
