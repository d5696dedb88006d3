// The board that the server drew, and the few ways in which the other modules reach it.
import { fitCards, fitPiles } from "../fitting.js";
import { narrate } from "../show/voice.js";
import { cardHtml, keepCards, withCards } from "./cards.js";
import { patchChildren } from "./patching.js";
import { keepSpotlight } from "./spotlight.js";

/** @import {Screen} from "./screen.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const table = byId("table");

/**
 * @param {string} selector
 * @param {Element} within
 */
export const all = (selector, within = table) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} place */
export const allAt = (place) => all(`[data-at="${place}"]`, byId("board"));

/** @type {Screen} What the server last sent. It leaves the page, so that no old hand stays there. */
export let screen = JSON.parse(byId("screen").textContent ?? "");
byId("screen").remove();

/** @param {Screen} next */
export function setScreen(next) {
  screen = next;
  keepCards(next.cards);
  table.toggleAttribute("data-cannot-read", next.cannotRead);
  narrate(next.cannotRead);
}

/**
 * @param {string} tag
 * @param {string} className
 */
export function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} html Only what the server wrote.
 */
export function withHtml(tag, className, html) {
  return Object.assign(document.createElement(tag), { className, innerHTML: html });
}

/** @param {string | null | undefined} number None for a card that is face down. */
export function cardOf(number, className = "", tag = "span") {
  return withHtml(tag, className, cardHtml(number));
}

/** @param {string} html */
export function drawBoard(html) {
  const scrolled = table.querySelector(".hand")?.scrollLeft ?? 0;
  patchChildren(byId("board"), withHtml("div", "", withCards(html)));
  for (const card of all(".flying")) card.remove();
  keepSpotlight();
  fitBoard();
  all(".hand")[0].scrollLeft = scrolled;
}

function fitBoard() {
  fitPiles();
  for (const hand of all(".hand")) {
    const columns = fitCards(hand, { gap: 5, tuck: 0.3, least: 56 });
    hand.classList.toggle("scrolls", hand.scrollWidth > hand.clientWidth);
    const cards = all(".in-hand", hand);
    for (const [index, card] of cards.entries()) {
      const lean = cards.length > columns ? 0 : (index - (columns - 1) / 2) / Math.max(columns, 5);
      card.style.setProperty("--lean", String(lean));
      card.style.setProperty("--row", String(Math.floor(index / columns)));
    }
  }
}

addEventListener("resize", fitBoard);
