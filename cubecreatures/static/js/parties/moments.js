export const MOMENT_MS = 4000;

/** Remembers when each Rare was first on the screen, so that a redrawing never repeats one. */
export class Moments {
  /** @param {string[]} past those that were picked before the page opened */
  constructor(past) {
    this.began = new Map(past.map((pick) => [pick, -Infinity]));
  }

  /**
   * How far its moment has got, or null once it is over.
   * @param {string} pick
   * @param {number} now
   */
  age(pick, now) {
    const began = this.began.get(pick) ?? now;
    this.began.set(pick, began);
    return now - began < MOMENT_MS ? now - began : null;
  }
}
