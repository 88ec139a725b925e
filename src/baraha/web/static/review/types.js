/** What the coach's routes answer: see `baraha.web.coaching`. Position N is the hand after N moves. */

/** @import { Beat, Move, Scene } from "../board/types.js" */

/** @typedef {{game: string, moves: Move[], names: string[]}} HandRecord It has more, which only the server reads. */
/** @typedef {{move: Move, advice: string, reason: string}} Hint */

/**
 * @typedef {object} Replay
 * @property {string} title
 * @property {HandRecord} record
 * @property {number} seat
 * @property {Beat[][]} beats For every position, what led to it.
 * @property {number} start
 * @property {Scene[]} scenes Those of some positions, from `start` on.
 */

/**
 * @typedef {object} Decision
 * @property {number} number The move's, from 1: it was chosen in position `number - 1`.
 * @property {Move} move
 * @property {Move} best
 * @property {number} loss
 * @property {"best" | "close" | "mistake"} grade
 * @property {string} played
 * @property {string} advised
 * @property {string} amount
 * @property {string} cost
 * @property {Hint | null} better
 */

/** @typedef {{seat: number, summary: string, trifle: number, decisions: Decision[], worst: number[]}} Review */
/** @typedef {{moves: Move[], frames: {scene: Scene, beats: Beat[]}[]}} Played */

export {};
