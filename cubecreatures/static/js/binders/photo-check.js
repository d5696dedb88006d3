// The <photo-check> element of templates/catalogue/camera.html: from the camera to the tray.
import { confirmed } from "../dialogs.js";
import { Findings, part } from "./photo-findings.js";
import { PhotoReading } from "./photo-reading.js";

const LEAVE_OUT = "You haven't said which card each “?” is. Leave those out?";

/** @param {number} count */
const inTheTray = (count) =>
  count === 1 ? "1 card is in the tray." : `${count} cards are in the tray.`;

class PhotoCheck extends HTMLElement {
  /** @type {PhotoReading | undefined} */
  #reading;
  /** @type {Findings | undefined} */
  #findings;

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (part(this, "dialog"));
  }

  get #entry() {
    return /** @type {import("./photo-findings.js").Entry & Element} */ (
      this.closest("quick-entry")
    );
  }

  connectedCallback() {
    const input = /** @type {HTMLInputElement} */ (part(this, "[type=file]"));
    // Later than site.js, which empties the input of a file that is too big.
    input.onchange = () =>
      setTimeout(() => {
        const [file] = input.files ?? [];
        input.value = "";
        if (file) this.#read(file);
      });
    this.onclick = ({ target }) => {
      this.#act(/** @type {Element} */ (target).closest("[data-act]")?.getAttribute("data-act"));
    };
    // Enter in a field would save the pack behind the dialog.
    this.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      part(this, "h2").focus({ preventScroll: true });
    };
    this.#dialog.addEventListener("cancel", (event) => {
      if (event.target !== this.#dialog || !event.cancelable) return;
      event.preventDefault();
      this.#act("close");
    });
    this.#dialog.onclose = () => this.#dialog.open || this.#end();
    addEventListener("pagehide", () => {
      this.#end();
      this.#dialog.close();
    });
  }

  /** @param {string | null | undefined} action */
  async #act(action) {
    if (!action) return;
    if (action === "keep") return this.#keep();
    if (action === "undo") this.#findings?.takeBack();
    if (this.#findings?.unanswered && !(await confirmed(LEAVE_OUT))) return;
    this.#end();
    this.#dialog.close();
    if (action !== "take" && action !== "choose") return;
    const input = part(this, "[type=file]");
    // With `capture` a phone offers only its camera, and without it some offer only their photos.
    if (action === "take") input.setAttribute("capture", "environment");
    else input.removeAttribute("capture");
    if (this.dataset.obstacle) this.#show("unavailable", "No photos yet", this.dataset.obstacle);
    else input.click();
  }

  #end() {
    this.#reading?.end();
    if (this.#findings) this.#entry.say(this.#findings.added ? "Any foils? Tap Foil on them." : "");
    this.#reading = this.#findings = undefined;
  }

  /**
   * @param {string} step
   * @param {string} news
   */
  #show(step, news, advice = "") {
    const heading = part(this, "h2");
    if (heading.textContent !== news) heading.textContent = news;
    if (this.#dialog.open && this.#dialog.dataset.step === step) return;
    this.#dialog.dataset.step = step;
    part(this, "[data-advice]").textContent = advice;
    for (const each of this.querySelectorAll("[data-in]")) {
      each.toggleAttribute("hidden", !each.matches(`[data-in~=${step}]`));
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    heading.focus();
  }

  /** @param {File} file */
  async #read(file) {
    this.#end();
    const [reading, bar] = [new PhotoReading(), part(this, "progress")];
    this.#reading = reading;
    bar.removeAttribute("value");
    this.#show("working", "Sending your photo…");
    try {
      const answer = await reading.read(this.dataset.url ?? "", file, ({ status, percent }) => {
        if (percent) bar.setAttribute("value", `${percent}`);
        this.#show("working", status === "waiting" ? "Waiting for a turn…" : "Looking for cards…");
      });
      if (answer.advice) throw new Error(answer.advice);
      if (!reading.isOver) await this.#check(reading, answer);
    } catch (error) {
      if (reading.isOver) return;
      this.#end();
      this.#show("failed", "That didn't work", /** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {PhotoReading} reading
   * @param {import("./photo-reading.js").Answer} answer
   */
  async #check(reading, { found, pictures }) {
    const photo = new Image();
    const loaded = new Promise((resolve) => {
      photo.onload = photo.onerror = resolve;
    });
    photo.src = reading.picture(0);
    await Promise.all([loaded, this.#entry.ready]);
    if (reading.isOver) return;
    const cutOuts = new Map(pictures.slice(1).map((number) => [number, reading.picture(number)]));
    const tell = () => {
      const { added = 0, unanswered } = this.#findings ?? {};
      const asking = unanswered ? `\nHelp with ${unanswered} more?` : "";
      this.#show("found", `${inTheTray(added)}${asking}`);
    };
    part(this, "[data-cut-outs]").removeAttribute("open");
    part(this, "[data-cut-outs] [role=status]").textContent = "";
    this.#findings = new Findings(this, this.#entry, found, photo, cutOuts, tell);
    tell();
  }

  async #keep() {
    const [ticked, status] = [this.#findings?.ticked ?? {}, part(this, "details [role=status]")];
    status.textContent = "Tick a picture first.";
    if (!Object.keys(ticked).length) return;
    status.textContent = "Keeping them…";
    try {
      await this.#reading?.keep(ticked);
      status.textContent = "Kept! To adjust one, open its card's page.";
      this.#entry.reload();
    } catch (error) {
      status.textContent = /** @type {Error} */ (error).message;
    }
  }
}

customElements.define("photo-check", PhotoCheck);
