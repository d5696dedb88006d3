// How a live page asks: it lets the site hold each poll until something changes, and asks plainly,
// again and again, where that fails.

// A proxy usually gives up after a minute.
export const SECONDS_TO_WAIT = 50;
const PLAIN_AFTER_A_FAILURE = 60000;
// A browser opens six connections to a site, for all its tabs, and a held poll keeps one.
const MOST_WAITING_TABS = 3;

export class Pace {
  isOffline = false;
  plainUntil = 0;
  /** The visible tabs that were looked at later than this one. @type {Set<number>} */
  tabsAhead = new Set();

  /** @param {number} now */
  constructor(now) {
    this.lastChange = now;
  }

  /**
   * @param {number} now
   * @param {boolean} isHidden
   */
  mayWait(now, isHidden) {
    const isCrowded = this.tabsAhead.size >= MOST_WAITING_TABS;
    return !(isHidden || isCrowded || this.isOffline) && now >= this.plainUntil;
  }

  /**
   * If only held polls fail, something on the way cuts them off. If plain ones do, the site is away.
   * @param {number} now
   * @param {boolean} waited
   */
  failed(now, waited) {
    this.isOffline = !waited;
    this.plainUntil = waited ? now + PLAIN_AFTER_A_FAILURE : 0;
  }

  /**
   * The milliseconds to rest after a poll that brought nothing new.
   * @param {number} asked when it was sent
   * @param {number} now
   * @param {boolean} isHidden
   */
  rest(asked, now, isHidden) {
    const quiet = now - this.lastChange;
    const between = isHidden ? 10000 : quiet < 2000 ? 200 : quiet < 60000 ? 800 : 2500;
    return Math.max(0, asked + between - now);
  }
}
