/** What this device remembers of lessons and puzzles. */

import { recall, remember } from "../storage.js";

/** @import { Place } from "./types.js" */
/** @typedef {{finished?: boolean, place?: Place, streak?: number, best?: number}} Progress */

/**
 * @param {string} name
 * @returns {Progress}
 */
export const progressOf = (name) => recall(`learn.${name}`, {});

/**
 * @param {string} name
 * @param {Progress} changes
 */
export function keep(name, changes) {
  remember(`learn.${name}`, { ...progressOf(name), ...changes });
}

/**
 * Lengthen a puzzle's streak, or end it.
 * @param {string} name
 * @param {boolean} solved
 */
export function countAnswer(name, solved) {
  const { streak = 0, best = 0 } = progressOf(name);
  keep(name, solved ? { streak: streak + 1, best: Math.max(best, streak + 1) } : { streak: 0 });
}

/** @returns {Place} */
export const newPlace = () => ({ seed: crypto.getRandomValues(new Uint32Array(1))[0], answers: [] });
