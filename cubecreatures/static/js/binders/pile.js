// The cards entered so far, oldest first, kept in the browser until they are saved.
// Its token changes with its cards, so the server can tell a repeated save from a new one.
import { remember, remembered } from "../storage.js";

const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Pile {
  constructor(key, initial) {
    this.key = `cubecreatures:entry:${key}`;
    this.initial = initial;
    this.load();
  }

  load() {
    let kept = remembered(this.key);
    // What was begun from other cards is out of date.
    if (kept?.initial !== this.initial) kept = null;
    this.cards = new Map(kept?.cards ?? Object.entries(JSON.parse(this.initial)));
    this.token = kept?.token ?? newToken();
  }

  change(key, by) {
    const count = (this.cards.get(key) ?? 0) + by;
    if (by > 0 || count <= 0) this.cards.delete(key);
    if (count > 0) this.cards.set(key, count);
    this.token = newToken();
    const { initial, token, cards } = this;
    remember(this.key, cards.size ? { initial, token, cards: [...cards] } : null);
  }

  get total() {
    return [...this.cards.values()].reduce((sum, count) => sum + count, 0);
  }

  get text() {
    return [...this.cards].map(([key, count]) => `${count}x ${key}`).join("\n");
  }
}
