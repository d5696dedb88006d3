// The cards entered so far, oldest first, kept in the browser until they are saved.
// Its token lasts until a save is confirmed, so the site can tell when the same pile comes again.
import { remember, remembered } from "../storage.js";
import { newKey } from "../unanswered.js";

/** @param {string} name */
const storageKey = (name) => `cubecreatures:entry:${name}`;

export class Pile {
  /** @type {Map<string, number>} */
  cards = new Map();
  token = "";

  /**
   * @param {string} name
   * @param {string} initial The card map that it starts from, as JSON.
   * @param {string[]} [earlierNames] What it was kept under, before its binder was made.
   */
  constructor(name, initial, earlierNames = []) {
    this.key = storageKey(name);
    this.initial = initial;
    for (const earlier of earlierNames.map(storageKey)) {
      if (remembered(this.key)) break;
      remember(this.key, remembered(earlier));
      remember(earlier, null);
    }
    this.load();
  }

  load() {
    let kept = remembered(this.key);
    // What was begun from other cards is out of date.
    if (kept?.initial !== this.initial) kept = null;
    this.cards = new Map(kept?.cards ?? Object.entries(JSON.parse(this.initial)));
    this.token = kept?.token ?? newKey();
  }

  /** Back to the cards that it started from. */
  discard() {
    remember(this.key, null);
    this.load();
  }

  /**
   * @param {string} key
   * @param {number} by
   */
  change(key, by) {
    const count = (this.cards.get(key) ?? 0) + by;
    if (by > 0 || count <= 0) this.cards.delete(key);
    if (count > 0) this.cards.set(key, count);
    // What is entered from nothing is another pile.
    if (!this.cards.size) this.token = newKey();
    const { initial, token, cards } = this;
    remember(this.key, cards.size ? { initial, token, cards: [...cards] } : null);
  }

  /** @param {Pile} other The pile whose cards were meant for this one. */
  takeOver(other) {
    other.load();
    // They may have been saved already, with the answer lost.
    if (other.total && !this.total) this.token = other.token;
    for (const [key, count] of other.cards) this.change(key, count);
    other.discard();
  }

  /**
   * Cards that were entered while the save was on its way begin the next pile.
   * @param {[string, number][]} sent
   */
  saved(sent) {
    this.token = newKey();
    for (const [key, count] of sent) this.change(key, -count);
  }

  get total() {
    return [...this.cards.values()].reduce((sum, count) => sum + count, 0);
  }

  get text() {
    return [...this.cards].map(([key, count]) => `${count}x ${key}`).join("\n");
  }
}
