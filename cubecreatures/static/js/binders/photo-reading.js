// One photo's trip to the site and back. See docs/api.md for the calls.
import { csrfToken } from "../requests.js";

/**
 * @typedef {{suggestions: string[], is_sure: boolean, corners: number[][]}} Found
 * @typedef {object} Answer
 * @property {string} url
 * @property {string} status
 * @property {number} percent
 * @property {string} advice
 * @property {Found[]} found
 * @property {number[]} pictures
 */

const MS_BETWEEN_LOOKS = 400;
const LOST_LOOKS_BEFORE_GIVING_UP = 30;
const NO_CONNECTION = "No connection. Try again.";
const GONE = "The site no longer has that photo. Take it again.";

class Unanswered extends Error {}

/**
 * Throws an Error whose message is for the person.
 * @param {string} url
 * @param {RequestInit & {type?: string}} [options]
 */
async function call(url, { type = "application/json", ...options } = {}) {
  const headers = {
    Accept: "application/json",
    "Content-Type": type,
    "X-CSRFToken": csrfToken() ?? "",
  };
  let response, body;
  try {
    response = await fetch(url, { headers, ...options });
    body = response.status === 204 ? null : await response.json();
  } catch {
    throw new Unanswered(NO_CONNECTION);
  }
  if (!response.ok) throw new Error(response.status === 404 ? GONE : body.detail);
  return body;
}

export class PhotoReading {
  isOver = false;
  url = "";

  /**
   * @param {string} address
   * @param {Blob} body
   * @param {(answer: Answer) => void} tell How far it has got.
   * @returns {Promise<Answer>}
   */
  async read(address, body, tell) {
    let answer = await call(address, { method: "POST", body, type: "application/octet-stream" });
    this.url = answer.url;
    // It was stopped on its way up, before there was anything to end.
    if (this.isOver) this.end();
    let lost = 0;
    while (!this.isOver && ["waiting", "reading"].includes(answer.status)) {
      tell(answer);
      await new Promise((resolve) => setTimeout(resolve, MS_BETWEEN_LOOKS));
      try {
        answer = await call(this.url, { signal: AbortSignal.timeout?.(15000) });
        lost = 0;
      } catch (error) {
        if (!(error instanceof Unanswered) || ++lost > LOST_LOOKS_BEFORE_GIVING_UP) throw error;
      }
    }
    return answer;
  }

  /** @param {number} number 0 is the photo, and the rest are its cards, cut out. */
  picture(number) {
    return `${this.url}pictures/${number}/`;
  }

  /** @param {Record<string, number>} pictures By the card's number. */
  keep(pictures) {
    return call(`${this.url}keep/`, { method: "POST", body: JSON.stringify({ pictures }) });
  }

  /** If this never arrives, the site soon forgets the photo by itself. */
  end() {
    this.isOver = true;
    if (this.url) call(this.url, { method: "DELETE", keepalive: true }).catch(() => null);
  }
}
