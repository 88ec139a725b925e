/** Tables that this browser has sat at, and their finished hands, as the first page and the history list them. */

import { api } from "../api.js";
import { el, icon, sprite } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { PastTable, Statistics } from "./types.js" */

/** @type {Record<string, [string, string]>} */
const EMBLEMS = { cuajo: ["spanish", "card-Ko"], pekwa: ["french", "card-6h"] };

/**
 * @param {import("./tickets.js").Ticket[]} tickets
 * @returns {Promise<{tables: PastTable[], statistics: Record<string, Statistics>}>}
 */
export function fetchHistory(tickets) {
  const tables = tickets.filter(({ tokens }) => tokens.length).map(({ id, tokens }) => ({ id, token: tokens[0] }));
  return api("/api/history", { body: { tables } });
}

/** @param {string} game */
export function gameTitle(game) {
  return game[0].toUpperCase() + game.slice(1);
}

/** @param {PastTable} table */
function progress({ phase, your_turn, outcome, hands, hands_played }) {
  if (outcome) return { won: _("You won"), lost: _("You lost"), tied: _("A tie") }[outcome];
  if (phase === "lobby") return _("Waiting for players");
  const hand = hands_played + (phase === "pause" ? 0 : 1);
  return your_turn ? _("Your turn") : _("Hand {hand} of {hands}", { hand, hands });
}

/**
 * How a table stands, and who else sits at it.
 * @param {PastTable} table
 */
export function standing(table) {
  const others = table.names.filter((name, seat) => name && seat !== table.seat).join(", ");
  return others ? `${progress(table)} · ${others}` : progress(table);
}

/**
 * A link to a table.
 * @param {{id: string, game: string}} table
 * @param {string} title
 * @param {string} detail
 */
export function tableLink({ id, game }, title, detail) {
  return el(
    "a",
    { class: "table-link", href: `/t/${id}` },
    EMBLEMS[game] && sprite(...EMBLEMS[game], "card-art"),
    el("span", {}, el("strong", {}, title), el("span", { class: "help" }, detail)),
    icon("next"),
  );
}

/** @type {(id: string, hand: number) => string} */
export const reviewAddress = (id, hand) => `/review?table=${id}&hand=${hand}`;

/**
 * A finished hand, with the links that review it and save its record.
 * @param {string} id
 * @param {number} hand
 * @param {import("../dom.js").Child} [detail]
 */
export function handRow(id, hand, detail) {
  const review = { href: reviewAddress(id, hand), "aria-label": _("Review hand {hand}", { hand }) };
  const save = { href: `/api/tables/${id}/hands/${hand}`, "aria-label": _("Save hand {hand}", { hand }) };
  return el(
    "li",
    {},
    el("span", {}, _("Hand {hand}", { hand }), detail),
    el("a", { class: "button quiet", ...review }, _("Review")),
    el("a", { class: "button quiet", download: true, ...save }, _("Save")),
  );
}
