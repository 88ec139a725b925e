/** The tables that this browser has sat at. There are no accounts, so its tokens are all that a player has. */

import { recall, remember } from "../storage.js";

const MOST = 200;

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {string} game
 * @property {string[]} tokens One for each person who plays on this device.
 * @property {boolean} [closed] The match is over or the seat is gone, so there is nothing to continue.
 * @property {number} [read] The number of the last line of chat that was read.
 * @property {Record<string, string>} [seals] The seal that each hand showed while it was being played.
 */

/** @returns {Ticket[]} The last played first. */
export function tickets() {
  return recall("tickets", []);
}

/** @param {string} id */
export function ticket(id) {
  return tickets().find((each) => each.id === id);
}

/**
 * Keep a table's tokens, and put it first. When there are too many tables, the oldest closed one makes room.
 * @param {string} id
 * @param {string} game
 * @param {string[]} tokens
 */
export function keepTicket(id, game, tokens) {
  const all = [{ ...ticket(id), id, game, tokens }, ...tickets().filter((each) => each.id !== id)];
  if (all.length > MOST) all.splice(all.map((each) => each.closed).lastIndexOf(true), 1);
  remember("tickets", all);
}

/**
 * Note something on a table's ticket, if there is one.
 * @param {string} id
 * @param {Partial<Ticket>} changes
 */
export function markTicket(id, changes) {
  remember(
    "tickets",
    tickets().map((each) => (each.id === id ? { ...each, ...changes } : each)),
  );
}
