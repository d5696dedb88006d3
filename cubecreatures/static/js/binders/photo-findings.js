// What was found in one photo: its marks, its questions and its cut-outs.
import { numbered } from "./matching.js";
import { closeUp, inPixels, measure } from "./photo-shapes.js";

/**
 * @typedef {import("./photo-reading.js").Found} Found
 * @typedef {{number: string, name: string, item: HTMLElement}} Card
 * @typedef {object} Entry The <quick-entry>.
 * @property {Promise<unknown>} ready
 * @property {Card[]} cards
 * @property {(number: string) => Card | undefined} cardOf
 * @property {(card: Card, by: number) => void} count
 * @property {(news: string) => void} say
 * @property {() => void} reload Fetches the cards again.
 */

/**
 * @param {ParentNode} whole
 * @param {string} selector
 */
export const part = (whole, selector) => /** @type {HTMLElement} */ (whole.querySelector(selector));

/**
 * @param {Element} element
 * @param {Record<string, unknown>} attributes
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @param {string} name */
const shape = (name) => document.createElementNS("http://www.w3.org/2000/svg", name);

export class Findings {
  /**
   * The card that each is taken for. Null is left out, and undefined is still asked about.
   * @type {(Card | null | undefined)[]}
   */
  #cards;
  #root;
  #entry;
  #corners;
  #photo;
  #cutOuts;
  #changed;

  /**
   * Puts the sure cards in the tray.
   * @param {HTMLElement} root
   * @param {Entry} entry
   * @param {Found[]} found
   * @param {HTMLImageElement} photo
   * @param {Map<number, string>} cutOuts Addresses, by the picture's number.
   * @param {() => void} changed
   */
  constructor(root, entry, found, photo, cutOuts, changed) {
    this.#root = root;
    this.#entry = entry;
    this.#photo = photo;
    this.#cutOuts = cutOuts;
    this.#changed = changed;
    this.#corners = found.map(({ corners }) => inPixels(corners, photo));
    this.#cards = found.map((one) => (one.is_sure ? entry.cardOf(one.suggestions[0]) : undefined));
    for (const card of this.#cards) if (card) entry.count(card, 1);

    const { src: href, width, height } = photo;
    set(part(root, ".photo-marked"), { viewBox: `0 0 ${width} ${height}` });
    set(part(root, "#photo-itself"), { href, width, height });
    part(root, "[data-questions]").replaceChildren(
      ...found.flatMap((one, at) => (this.#cards[at] ? [] : this.#question(one, at))),
    );
    part(root, "[data-cut-outs] ul").replaceChildren();
    this.#draw();
  }

  get added() {
    return this.#cards.filter(Boolean).length;
  }

  get unanswered() {
    return this.#cards.filter((card) => card === undefined).length;
  }

  /** The ticked cut-outs, by the card's number. */
  get ticked() {
    const boxes = this.#root.querySelectorAll("[data-cut-outs] li:has(:checked)");
    const items = /** @type {HTMLElement[]} */ ([...boxes]);
    return Object.fromEntries(items.map(({ dataset }) => [dataset.card, Number(dataset.picture)]));
  }

  takeBack() {
    for (const card of this.#cards) if (card) this.#entry.count(card, -1);
    this.#cards.fill(null);
  }

  /** @param {string} name */
  #copyOf(name) {
    const { content } = /** @type {HTMLTemplateElement} */ (part(this.#root, `[data-${name}]`));
    return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  }

  /**
   * @param {Found} found
   * @param {number} at
   */
  #question({ suggestions }, at) {
    const question = this.#copyOf("question");
    const box = /** @type {HTMLInputElement} */ (part(question, "input"));
    const { viewBox, transform } = closeUp(this.#corners[at]);
    set(part(question, "svg"), { viewBox });
    set(part(question, "use"), { transform });
    set(part(question, "polygon"), { transform, points: this.#corners[at] });
    part(question, "h3").textContent = suggestions.length
      ? "Which card is this?"
      : "This one can't be read. What is its number?";

    /** @param {Card | undefined} card */
    const offer = (card) => {
      if (!card || question.querySelector(`[data-choice="${card.number}"]`)) return;
      const button = document.createElement("button");
      button.append(part(card.item, ".card").cloneNode(true));
      set(button, { type: "button", class: "bare", "data-choice": card.number });
      part(question, ".photo-choices").append(set(button, { "aria-pressed": false }));
      return button;
    };
    /** @param {string | null} number Empty leaves it out, and null asks again. */
    const answer = (number) => {
      for (const choice of question.querySelectorAll("[data-choice]")) {
        set(choice, { "aria-pressed": choice.getAttribute("data-choice") === number });
      }
      this.#takeFor(at, number === "" ? null : this.#entry.cardOf(number ?? ""));
    };
    for (const number of suggestions) offer(this.#entry.cardOf(number));
    question.addEventListener("click", ({ target }) => {
      const choice = /** @type {Element} */ (target).closest("[data-choice]");
      if (choice) answer(choice.getAttribute("data-choice"));
    });
    /** @type {HTMLElement | undefined} */
    let typed;
    box.addEventListener("input", () => {
      const card = numbered(box.value, this.#entry.cards);
      typed?.remove();
      typed = offer(card);
      answer(card?.number ?? null);
    });
    return question;
  }

  /**
   * @param {number} at
   * @param {Card | null | undefined} card
   */
  #takeFor(at, card) {
    const before = this.#cards[at];
    this.#cards[at] = card;
    if (card) this.#entry.count(card, 1);
    if (before) this.#entry.count(before, -1);
    this.#draw();
    this.#changed();
  }

  #draw() {
    const largest = Math.max(this.#photo.width, this.#photo.height) / 22;
    const marks = this.#cards.flatMap((card, at) => {
      if (card === null) return [];
      const { x, y, width, height } = measure(this.#corners[at]);
      const size = Math.min(largest, Math.max(width, height) / 3, 2 * Math.min(width, height));
      const look = { class: card ? "sure" : "unsure" };
      const label = set(shape("text"), { ...look, x, y, "font-size": size });
      label.textContent = card?.number ?? "?";
      return [set(shape("polygon"), { ...look, points: this.#corners[at] }), label];
    });
    part(this.#root, "[data-marks]").replaceChildren(...marks);
    this.#offerCutOuts();
  }

  /** One for each card. Where the family has a photo of it already, it starts unticked. */
  #offerCutOuts() {
    const list = part(this.#root, "[data-cut-outs] ul");
    const items = new Map();
    for (const [picture, src] of this.#cutOuts) {
      const card = this.#cards[picture - 1];
      if (!card || items.has(card.number)) continue;
      let item = list.querySelector(`[data-card="${card.number}"][data-picture="${picture}"]`);
      if (!item) {
        item = set(this.#copyOf("cut-out"), { "data-card": card.number, "data-picture": picture });
        set(part(item, "img"), { loading: "lazy", src });
        part(item, ".check span").textContent = card.name;
        const hasPhoto = card.item.querySelector(".card-picture[src*='/photo/']");
        part(item, "input").toggleAttribute("checked", !hasPhoto);
      }
      items.set(card.number, item);
    }
    list.replaceChildren(...items.values());
    part(this.#root, "[data-cut-outs]").hidden = !items.size;
  }
}
