// Follows a tool, question by question, down to a step.
import { span } from "../games/show/moving.js";
import { play } from "../games/show/speaker.js";
import { all, arrange, at, board, byId, spin } from "./panels.js";
import { buttonFor, openSheet, pad, sheet, showCreatures } from "./sheet.js";
import { answered } from "./tools.js";

/** @typedef {import("./tools.js").Tool} Tool */

const BAR_ROOM = 3;
const NUMBERS = JSON.parse(byId("numbers").textContent ?? "");
const cards = [...byId("cards").querySelectorAll("button")];

export class Asker {
  /** @type {Tool | null} The question that is being asked. */
  question = null;
  /** The place whose tap led to it. */
  place = "";
  /** @type {Tool[]} */
  #answers = [];
  #take;
  #queue;

  /**
   * @param {(step: string, stays: boolean) => Promise<void>} take
   * @param {(work: () => unknown) => void} queue Runs it once the steps before it are answered.
   */
  constructor(take, queue) {
    this.#take = take;
    this.#queue = queue;
    byId("cancel").addEventListener("click", () => this.stop());
    sheet.addEventListener("close", () => !sheet.open && !this.question?.places && this.stop());
    for (const card of cards) card.addEventListener("click", () => this.#answer(card.value));
  }

  /** @param {Tool[]} [answers] What the bar offers while nothing is asked. */
  stop(answers = this.#answers) {
    [this.question, this.#answers] = [null, answers];
    this.#aim(null);
  }

  /**
   * @param {string} place
   * @param {Tool} [tool] What a tap on it means while nothing is asked.
   */
  async tap(place, tool) {
    const spot = place.replace("dial-", "");
    if (this.question?.places?.includes(spot)) return this.#answer(spot.replace("player-", ""));
    const isLetGo = this.question && place === this.place;
    this.stop();
    this.place = place;
    if (tool && !isLetGo) await this.follow(tool);
  }

  /**
   * Keeps the open sheet's buttons, which may be under a finger, and gives them new meanings.
   * @param {Tool} tool
   */
  renew(tool) {
    this.question = tool;
    showCreatures(tool.shows);
  }

  /** @param {Tool} tool */
  async follow(tool) {
    if (tool.step && tool.stays) return this.#take(tool.step, true);
    this.stop();
    if (tool.step) return this.#take(tool.step, false);
    play("tap");
    this.question = tool;
    if (tool.hurries && tool.places?.length === 1) return this.#answer(tool.places[0]);
    if (!tool.places && !tool.spins) return this.#ask(tool);
    sheet.close();
    if (tool.spins) spin(tool.spins);
    else this.#aim(tool);
  }

  /** @param {string} answer */
  #answer(answer) {
    this.#press((question) => question.next && answered(question, answer));
  }

  /**
   * A tap that waited is dropped if its question has gone, so a double tap counts once.
   * @param {(question: Tool) => Tool | undefined} find
   */
  #press(find) {
    const asked = this.question?.ask;
    this.#queue(() => {
      const { question } = this;
      const tool = question && question.ask === asked && find(question);
      return tool && this.follow({ seat: question.seat, ...tool });
    });
  }

  /** @param {Tool} tool */
  #others({ others = [] }) {
    return others.map((other) => buttonFor(other, () => this.#press(() => other)));
  }

  /** @param {Tool | null} tool */
  #aim(tool) {
    for (const lit of all(".lit, .lifted")) lit.classList.remove("lit", "lifted");
    for (const line of all(".asking")) line.remove();
    for (const place of tool?.places ?? []) at(place)?.classList.add("lit");
    if (tool?.shows) at(tool.shows)?.classList.add("lifted");
    const hint = at(`player-${tool?.seat}`)?.querySelector("[data-hint]");
    hint?.before(span("asking", tool?.ask ?? ""));
    board.toggleAttribute("data-aiming", Boolean(tool));
    byId("cancel").hidden = !tool;
    byId("bar-tools").replaceChildren(...(tool ? this.#others(tool) : this.#answerButtons()));
    arrange();
  }

  #answerButtons() {
    const tools = [...this.#answers];
    if (tools.length > BAR_ROOM) {
      const groups = [{ look: "tools", title: "", tools: tools.splice(BAR_ROOM - 1) }];
      tools.push({
        label: "Other",
        sign: "bolt",
        ask: "What happened?",
        seat: tools[0].seat,
        groups,
      });
    }
    return tools.map((tool) => {
      const button = buttonFor(tool, () =>
        this.#queue(() => button.isConnected && this.follow(tool)),
      );
      return button;
    });
  }

  /** @param {Tool} tool */
  #ask(tool) {
    const { ask = "", seat, groups = [] } = tool;
    openSheet(tool.cards ? "cards" : (groups[0]?.look ?? "number"), ask, seat);
    showCreatures(tool.shows);
    byId("others").append(...this.#others(tool));
    for (const [row, { look, title, tools }] of groups.entries()) {
      const buttons = tools.map((one, index) =>
        buttonFor(one, () => this.#press((question) => question.groups?.[row].tools[index]), look),
      );
      const group = span(`group group-${look}`, title && span("group-title", title), ...buttons);
      group.setAttribute("role", "group");
      group.setAttribute("aria-label", title || ask);
      byId("groups").append(group);
    }
    byId("pad").hidden = !tool.next;
    if (tool.cards) this.#askCard(tool.cards, ask);
    else if (tool.number) pad.ask({ done: (number) => this.#answer(number) });
  }

  /**
   * @param {string} type
   * @param {string} question
   */
  #askCard(type, question) {
    const fitting = cards.filter((card) => card.dataset.type === type);
    /** @param {string} typed */
    function unknown(typed) {
      play("nope");
      byId("question").textContent = `No ${type} is number ${typed}.`;
    }
    /** @param {string[] | null} possible */
    function narrowed(possible) {
      if (possible) byId("question").textContent = question;
      for (const card of cards) {
        const isWanted = possible ? possible.includes(card.value) : "inDeck" in card.dataset;
        card.hidden = !isWanted || !fitting.includes(card);
      }
      byId("cards").scrollTop = 0;
    }
    byId("cards").hidden = false;
    const done = (/** @type {string} */ number) =>
      fitting.some((card) => card.value === number) ? this.#answer(number) : unknown(number);
    pad.ask({ cards: NUMBERS, done, narrowed, unknown });
  }
}
