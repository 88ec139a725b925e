/** What `baraha.web.learn` sends. */

/** @import { Frame, Marks } from "../board/types.js" */

/**
 * @typedef {object} Step
 * @property {"play" | "try" | "pick" | "choose" | "note" | "end"} kind
 * @property {string} text
 * @property {string} task
 * @property {Marks} marks
 * @property {number} [count] How many cards to pick.
 * @property {{value: string, label: string}[]} [choices] One without a label is a card.
 * @property {boolean} [several] More than one choice may be right.
 * @property {boolean} [solved] At the end of a puzzle.
 */

/**
 * @typedef {object} Reply
 * @property {Step} step
 * @property {number} done How many steps are behind the learner.
 * @property {boolean} cut The frame is a new position, and does not follow from the last.
 * @property {Frame[]} frames
 */

/** @typedef {{objection: string, solution: string}} Objection */
/** @typedef {{seed: number, answers: string[]}} Place All that the server needs to find a step again. */

export {};
