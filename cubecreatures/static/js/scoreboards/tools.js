// The tools that the site sends, which games/scoreboards/page/tools.py explains.

/**
 * @typedef {object} Tool
 * @property {string} [label]
 * @property {string} [sign]
 * @property {string} [face]
 * @property {string} [step]
 * @property {boolean} [stays]
 * @property {string} [spins]
 * @property {string} [ask]
 * @property {string} [seat]
 * @property {string} [shows]
 * @property {{look: string, title: string, tools: Tool[]}[]} [groups]
 * @property {string[]} [places]
 * @property {boolean} [hurries]
 * @property {boolean} [number]
 * @property {string} [cards]
 * @property {Tool} [next]
 * @property {Tool[]} [others]
 */

/**
 * What follows a question, with its answer filled in.
 * @param {Tool} question
 * @param {string} answer
 * @returns {Tool}
 */
export function answered(question, answer) {
  /** @type {(key: string, value: any) => unknown} */
  const fill = (key, value) =>
    key === "step" || key === "shows" ? value.replace("#", () => answer) : value;
  return { seat: question.seat, ...JSON.parse(JSON.stringify(question.next), fill) };
}
