// The shapes of what games/presentation/screen.py and steps.py send, which describe each field.

/**
 * @typedef {object} Button
 * @property {string} [label]
 * @property {string} [detail]
 * @property {string} [icon]
 * @property {string} [tone]
 * @property {string} [card]
 * @property {string} [die]
 * @property {Step} next
 */

/**
 * @typedef {object} Step
 * @property {string} [move]
 * @property {string} [say]
 * @property {string} [lift]
 * @property {string} [note]
 * @property {string[]} [marks]
 * @property {Record<string, Step>} [places]
 * @property {string} [badge]
 * @property {Record<string, Step>} [tray]
 * @property {Button[]} [buttons]
 * @property {Record<string, string>} [why]
 * @property {boolean} [reading] The page's own: a card that was lifted only to be read.
 */

/** @typedef {{beats: import("./motion.js").Beat[], html?: string | null, skip?: boolean}} Frame */

/**
 * @typedef {object} Screen
 * @property {string} html
 * @property {string} bottom
 * @property {boolean} lifted
 * @property {boolean} cannotRead
 * @property {Step} step
 * @property {Frame[]} frames
 * @property {Record<string, {title: string, cards: string[]}[]>} sheets
 * @property {Record<string, string>} facts
 * @property {Record<string, import("./cards.js").CardFace>} cards
 * @property {number} version In play, as are the next four.
 * @property {boolean} over
 * @property {boolean} canUndo
 * @property {boolean} canHint
 * @property {string | null} pointAt
 * @property {number} index In a replay, as is the next.
 * @property {number} last
 */

export {};
