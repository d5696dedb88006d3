// The <quick-entry> element. templates/binders/quick_entry.html says how to use it.
import { ask, csrfToken } from "../requests.js";
import { arrivedBy, remember, remembered } from "../storage.js";
import { workPad } from "./entry-pad.js";
import { doubt, matches, splitFoil } from "./matching.js";
import { Pile } from "./pile.js";

const NO_RARE = "Most packs have a Rare or an Ultra-Rare, and this one has none.";
const TOO_MANY = "That is a lot of cards for one pack. “Not a pack?”, below, adds them as loose cards.";
const MOST_IN_A_PACK = 15;
const LEFT_BEHIND = "cubecreatures:entry-left-behind";
const isRare = (card) => "rare" in card;
const isFoil = (key) => key.endsWith(" foil");
const keyOf = (card, foil) => (foil || !card.standard ? `${card.number} foil` : card.number);

// By storage key, so that a refresh in the middle of a word doesn't lose it.
const latest = new Map();
// The cards to tap, by address: a draft draws a new entry for every pick.
const fetched = new Map();

class QuickEntry extends HTMLElement {
  connectedCallback() {
    const part = (selector) => this.querySelector(selector);
    this.box = part("[data-box]");
    this.tray = part(".entry-tray ul");
    this.choices = part(".entry-choices");
    this.form = this.closest("form");
    this.giving = "giving" in this.dataset;
    // Someone with no login is known only by their cookie, which signing in replaces.
    const named = (key) => key.replace("{visitor}", csrfToken().slice(0, 8));
    const earlier = this.dataset.earlierKeys.split(" ").filter(Boolean).map(named);
    this.pile = new Pile(named(this.dataset.key), this.dataset.initial, earlier);
    this.date = this.form.querySelector("[data-likely-from]");
    this.cards = this.found = [];

    const before = latest.get(this.dataset.key);
    latest.set(this.dataset.key, this);
    // A fix that was left without saving is cancelled. Only a reload carries on with it.
    const fixing = this.dataset.initial !== "{}";
    if (fixing && !before && arrivedBy() !== "reload") this.pile.discard();
    this.box.value ||= before?.box.value ?? "";
    this.ready = this.load().then(() => (this.choices.scrollTop = before?.scrolled ?? 0));
    if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) {
      this.box.focus({ preventScroll: true });
    }

    this.leaving = new AbortController();
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal: this.leaving.signal });
    on(this.box, "input", () => {
      this.resetPad?.();
      this.search();
    });
    on(this.box, "keydown", (event) => this.pressed(event));
    on(this, "click", ({ target }) => this.tapped(target));
    on(this.choices, "scroll", () => (this.scrolled = this.choices.scrollTop));
    // A tap on Add must not put the phone's keyboard away.
    on(part("[data-add]"), "pointerdown", (event) => event.preventDefault());
    on(window, "storage", ({ key }) => {
      if (key !== this.pile.key) return;
      this.pile.load();
      this.draw();
    });
    on(window, "pageshow", ({ persisted }) => {
      if (persisted && fixing) this.pile.discard();
      if (persisted) dispatchEvent(new StorageEvent("storage", { key: this.pile.key }));
    });
    on(this.form, "click", ({ target }) => this.leavingFor(target.closest("nav a:not([aria-current])")));
    this.offerWhatWasLeft();
    if (this.date) on(this.date, "input", () => this.draw());
    on(this.form, "htmx:beforeRequest", (event) => event.target === this.form && this.sending(event.detail.xhr));
    if (!this.form.hasAttribute("hx-post")) {
      this.follows = true;
      this.form.setAttribute("hx-post", this.form.getAttribute("action") ?? "");
      this.form.setAttribute("hx-swap", "none");
      htmx.process(this.form);
    }
    this.form.setAttribute("hx-sync", "this:drop");
    this.draw();
  }

  disconnectedCallback() {
    this.leaving.abort();
  }

  // Cards are often entered before anyone notices whose binder is chosen.
  leavingFor(link) {
    if (link && this.pile.total && !this.giving) remember(LEFT_BEHIND, { from: this.dataset.key, to: link.href });
  }

  offerWhatWasLeft() {
    const left = remembered(LEFT_BEHIND);
    remember(LEFT_BEHIND, null);
    if (left?.to !== location.href) return;
    const pile = new Pile(left.from, "{}");
    const button = this.querySelector("[data-bring]");
    button.hidden = !pile.total;
    button.textContent = `Bring the ${pile.total === 1 ? "card" : `${pile.total} cards`} that I just entered`;
    button.onclick = () => {
      this.pile.takeOver(pile);
      button.hidden = true;
      this.draw();
      this.choices.focus({ preventScroll: true });
    };
  }

  async load() {
    let html = fetched.get(this.dataset.cards);
    while (!html && this.isConnected) {
      const response = await fetch(this.dataset.cards).catch(() => null);
      html = response?.ok && (await response.text().catch(() => ""));
      if (html) break;
      this.say("The cards didn't load. Trying again…");
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
    if (html) fetched.set(this.dataset.cards, html);
    this.choices.innerHTML = html || "";
    // The arrow keys reach these from the box, so Tab can go straight on to Save.
    for (const button of this.choices.querySelectorAll("button")) button.tabIndex = -1;
    this.cards = [...this.choices.children].map((item) => {
      const { standard = 0, foil = 0 } = item.dataset;
      return { ...item.dataset, standard: Number(standard), foil: Number(foil), item };
    });
    this.offered = this.cards.filter((card) => card.standard || card.foil);
    this.resetPad ??= workPad(this.querySelector(".number-pad"), this.box, this.cards.map((card) => card.number), {
      typed: () => this.search(),
      entered: (number) => this.padded(number),
    });
    this.say("");
    this.search();
    this.draw();
  }

  reload() {
    fetched.delete(this.dataset.cards);
    this.load();
  }

  padded(number) {
    const card = this.cardOf(number);
    if (this.offered.includes(card)) this.add(card, false);
    else this.say(`No card ${this.giving ? "here " : ""}is number ${number}.`);
  }

  // For a photo, which has its own way of saying what it found.
  count(card, by) {
    this.pile.change(keyOf(card, false), by);
    this.draw();
  }

  // On the request itself, since this element may be gone by the time that the answer comes.
  sending(request) {
    const sent = [...this.pile.cards];
    const saved = () => {
      if (request.status >= 300) return;
      latest.delete(this.dataset.key);
      this.pile.saved(sent);
      dispatchEvent(new StorageEvent("storage", { key: this.pile.key }));
      if (this.follows) location.assign(request.responseURL);
    };
    request.addEventListener("readystatechange", () => request.readyState === 4 && request.status && saved());
  }

  cardOf(key) {
    return this.cards.find((card) => card.number === key.split(" ")[0]);
  }

  say(news) {
    this.querySelector("[data-news]").textContent = news;
  }

  async search() {
    this.check();
    if (!this.offered) return;
    const typed = this.box.value;
    this.unmatched = null;
    const { text } = splitFoil(typed);
    this.offer(matches(text, this.offered), text ? 0 : -1);
    if (this.found.length || !text) return;
    const answer = await ask(`${this.dataset.find}?${new URLSearchParams({ q: text })}`).catch(() => null);
    if (!answer?.ok || this.box.value !== typed) return;
    this.offer(answer.body.numbers.map((number) => this.cardOf(number)).filter((card) => this.offered.includes(card)), 0);
    this.guessing = true;
    // An Enter that came before this answer was told that nothing matches.
    if (this.unmatched === typed) this.enter(false);
  }

  offer(found, chosen) {
    Object.assign(this, { found, sure: false, guessing: false });
    this.choices.replaceChildren(...found.map((card) => card.item));
    this.choose(chosen);
  }

  choose(chosen) {
    this.chosen = chosen;
    for (const card of this.cards) card.item.classList.toggle("chosen", card === this.found[chosen]);
    const { offsetLeft = 0, offsetTop = 0 } = this.found[chosen]?.item ?? {};
    this.choices.scrollTo(offsetLeft - 12, offsetTop - 12);
  }

  pressed(event) {
    const step = { ArrowDown: 1, ArrowUp: -1, ...(this.sure && { ArrowRight: 1, ArrowLeft: -1 }) }[event.key];
    if (event.key === "Enter") {
      if (!event.repeat) this.enter(event.shiftKey);
    } else if (step && this.found.length) {
      this.choose((this.chosen + step + this.found.length) % this.found.length);
      this.sure = true;
      this.say(`${this.found[this.chosen].name}, number ${this.found[this.chosen].number}`);
    } else if (event.key === "-" && !this.box.value) {
      if (this.pile.total && !event.repeat) this.takeOut([...this.pile.cards.keys()].at(-1));
    } else return;
    event.preventDefault();
  }

  async enter(shifted) {
    const typed = this.box.value;
    if (!this.offered) {
      // Typing may run ahead of a slow connection. Each Enter waits its turn.
      this.box.value = "";
      await this.ready;
      const { text, foil } = splitFoil(typed);
      const found = text ? matches(text, this.offered) : [];
      if (found.length && !doubt(text, found)) this.add(found[0], foil || shifted);
      else if (text) this.say(`“${text}” wasn't added. Try it again.`);
      return;
    }
    const { text, foil } = splitFoil(typed);
    const card = this.found[this.chosen];
    if (!card && !text) return this.form.querySelector("button:not([type=button])")?.focus();
    if (!card) {
      this.unmatched = typed;
      this.box.select();
      return this.say(`No card ${this.giving ? "here " : ""}matches “${text}”.`);
    }
    const question = !this.sure && (this.guessing ? `Did you mean ${card.name}?` : doubt(text, this.found));
    if (question) {
      this.sure = true;
      return this.say(question);
    }
    if (this.add(card, foil || shifted)) this.clear();
  }

  clear() {
    this.box.value = "";
    this.resetPad();
    this.search();
  }

  tapped(target) {
    if (target.closest("[data-add]")) return this.box.value ? this.enter(false) : this.box.focus();
    // What was typed on a keyboard is entered by the pad's OK too.
    if (target.closest("[data-key=Enter]") && this.box.value) return this.enter(false);
    const item = target.closest("li");
    if (target.closest("[data-pick]")) {
      const typed = this.box.value;
      if (this.add(this.cardOf(item.dataset.number), splitFoil(typed).foil) && typed) this.clear();
    }
    const action = target.closest("[data-do]")?.dataset.do;
    if (!action) return;
    const { key } = item.dataset;
    // The other finish goes in first, or a pile of one card would end and begin again.
    if (action === "foil") {
      this.pile.change(keyOf(this.cardOf(key), !isFoil(key)), 1);
      this.pile.change(key, -1);
      this.draw();
      this.say(`${isFoil(key) ? "" : "Foil "}${this.cardOf(key).name}`);
    } else this.takeOut(key);
    (this.tray.querySelector(`[data-do=${action}]:enabled`) ?? this.choices).focus({ preventScroll: true });
  }

  add(card, foil) {
    if (foil && !card.foil) return this.say(`There is no foil ${card.name}${this.giving ? " here" : ""}.`);
    const key = [keyOf(card, foil), keyOf(card, true)].find((key) => this.hasMore(key));
    if (!key) return this.say(`There is no other ${foil ? "foil " : ""}${card.name} here.`);
    const fresh = this.isNew(card) && ![...this.pile.cards.keys()].some((held) => this.cardOf(held) === card);
    const rare = isRare(card) && !this.giving;
    this.pile.change(key, 1);
    this.draw();
    this.tray.firstElementChild.classList.add("arrived", ...(rare || fresh ? ["cheer"] : []));
    this.tray.scrollLeft = 0;
    this.say(`${rare ? `Wow, ${card.rarity}! ` : ""}${fresh ? "New! " : ""}${isFoil(key) ? "Foil " : ""}${card.name}`);
    return true;
  }

  hasMore(key) {
    return (this.pile.cards.get(key) ?? 0) < this.cardOf(key)[isFoil(key) ? "foil" : "standard"];
  }

  takeOut(key) {
    this.pile.change(key, -1);
    this.draw();
    this.say(`Took out ${this.cardOf(key)?.name ?? key}`);
  }

  isNew(card) {
    return !("owned" in card) && "cheerNew" in this.dataset;
  }

  check() {
    const empty = this.pile.total || "optional" in this.dataset ? "" : "Add a card first.";
    this.box.setCustomValidity(this.box.value.trim() ? "Add this card first, or clear the box." : empty);
  }

  draw() {
    const { cards, total, text, token } = this.pile;
    this.querySelector("[data-list]").value = text;
    this.querySelector("[data-token]").value = token;
    this.querySelector("[data-total]").textContent = `${total} card${total === 1 ? "" : "s"}`;
    this.check();
    const known = [...cards.keys()].filter((key) => this.cardOf(key)).reverse();
    this.tray.replaceChildren(...known.map((key) => this.tile(key, cards.get(key))));
    const hasRare = known.some((key) => ["Rare", "Ultra-Rare"].includes(this.cardOf(key).rarity));
    const isTooMany = total > MOST_IN_A_PACK && this.form.querySelector("[data-loose]");
    const doubts = [this.dateDoubt(), isTooMany && TOO_MANY, "pack" in this.dataset && known.length && !hasRare && NO_RARE].filter(Boolean);
    this.form.setAttribute("hx-confirm", doubts.length ? `${doubts.join(" ")} Save it anyway?` : "unset");
  }

  // A day that hasn't come is refused by the site.
  dateDoubt() {
    const day = this.date?.value;
    return day && day < this.date.dataset.likelyFrom && `This pack is dated in the year ${parseInt(day, 10)}, which is long ago.`;
  }

  tile(key, count) {
    const card = this.cardOf(key);
    const tile = this.querySelector("[data-slot]").content.firstElementChild.cloneNode(true);
    const [look, foil, remove] = tile.querySelectorAll("button");
    tile.dataset.key = key;
    tile.classList.toggle("rare", isRare(card) && !this.giving);
    look.append(card.item.querySelector(".card").cloneNode(true));
    look.firstElementChild.classList.toggle("foil", isFoil(key));
    tile.querySelector(".sticker").hidden = !this.isNew(card);
    Object.assign(tile.querySelector(".card-count"), { textContent: `×${count}`, hidden: count < 2 });
    foil.setAttribute("aria-label", `Foil ${card.name}`);
    foil.setAttribute("aria-pressed", isFoil(key));
    foil.disabled = !this.hasMore(isFoil(key) ? card.number : keyOf(card, true));
    remove.setAttribute("aria-label", `Take out ${card.name}`);
    return tile;
  }
}

customElements.define("quick-entry", QuickEntry);
