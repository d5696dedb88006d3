// Which key a write carries. The site does a write only once for a key: see common/once.py.

export const NO_ANSWER =
  "No connection, so that may not be saved. Try again: it won't count twice.";

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The writes that got no answer, each under the part of the page that sent it. */
export class Unanswered {
  /** @type {Map<unknown, {key: string, since: number}>} */
  #writes = new Map();

  /**
   * A tap that was already waiting when the answer was lost is another write, not a second try.
   * @param {unknown} part
   * @param {number} tappedAt
   */
  keyFor(part, tappedAt) {
    const write = this.#writes.get(part);
    return write && tappedAt >= write.since ? write.key : newKey();
  }

  /**
   * @param {unknown} part
   * @param {string} key
   * @param {number} since
   */
  add(part, key, since) {
    this.#writes.set(part, { key, since });
  }

  /** @param {unknown} part */
  settle(part) {
    this.#writes.delete(part);
  }
}
