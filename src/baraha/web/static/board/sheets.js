/** The sheets that open over the board: the end of a hand, the score of the match, and any other. */

import { el, icon, sheet } from "../dom.js";
import { _ } from "../i18n.js";
import { melds } from "./cards.js";
import { nameOf, namesOf } from "./places.js";

/** @import { Frame, Match, Table, View } from "./types.js" */

/**
 * One sheet at a time, each gone from the page once it is closed.
 * @param {HTMLElement} parent
 */
export function createSheets(parent) {
  /** @type {HTMLDialogElement | undefined} */
  let shown;
  function close() {
    shown?.close();
    shown?.remove();
    shown = undefined;
  }
  return {
    close,
    kind: () => (shown?.open ? shown.dataset.kind : undefined),
    /**
     * @param {string} kind
     * @param {string} title
     * @param {(Node | false)[]} body
     * @param {HTMLElement | false} [button] Stays in sight under the body, and gets the focus.
     */
    open(kind, title, body, button) {
      close();
      const dialog = sheet(title, body);
      dialog.dataset.kind = kind;
      dialog.querySelector(".sheet-body")?.setAttribute("tabindex", "0");
      if (button) dialog.append(el("footer", {}, button));
      dialog.addEventListener("close", () => dialog.remove());
      parent.append(dialog);
      shown = dialog;
      dialog.showModal();
      if (button) button.focus();
    },
  };
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function sheetButton(id, label, onclick) {
  return el("button", { type: "button", class: "button primary large", "data-action": id, onclick }, label);
}

/** @param {Frame} frame */
export function handOutcome(frame) {
  const winner = frame.scene.result?.winner ?? null;
  if (winner === null) return _("Nobody won this hand");
  return winner === frame.scene.seat
    ? _("You won the hand!")
    : _("{name} won the hand", { name: nameOf(frame, winner) });
}

/**
 * @param {Frame} frame
 * @param {Match} match
 */
export function matchOutcome(frame, { winners, is_tie }) {
  const names = namesOf(frame, winners);
  if (is_tie) return _("The match is a tie");
  if (winners.includes(frame.scene.seat ?? -1)) return _("You won the match!");
  return _("{names} won the match", { names });
}

/**
 * A player's line on the end-of-hand sheet, with the cards that they were left holding.
 * @param {View} view
 * @param {string} pack
 * @param {number} seat
 * @param {string} score
 * @param {string} [detail]
 */
export function reveal({ frame, scene }, pack, seat, score, detail) {
  const isWinner = seat === scene.result?.winner;
  const groups = isWinner ? [] : (scene.hands?.[seat] ?? []);
  const name = el("b", {}, isWinner && icon("crown"), el("bdi", {}, nameOf(frame, seat)));
  return el(
    "div",
    { class: "reveal" },
    el("p", {}, name, el("strong", {}, score)),
    groups.length > 0 && melds(pack, scene, groups),
    detail && el("small", {}, detail),
  );
}

/**
 * @param {Frame} frame
 * @param {Match} match
 * @param {Table} table
 */
export function scoreSheet(frame, match, table) {
  const { scene, seats } = frame;
  const order = scene.sides.flat();
  const amount = (/** @type {number} */ score) => table.amount(scene, score);
  const row = (/** @type {string | number} */ head, /** @type {HTMLElement[]} */ cells) =>
    el("tr", {}, el("th", { scope: "row" }, head), cells);
  const hands = match.rows.map(({ winner, scores }, at) => {
    const cell = (/** @type {number} */ seat) => {
      const won = seat === winner && el("span", { class: "visually-hidden" }, ` ${_("won the hand")}`);
      return el("td", { class: won && "won" }, amount(scores[seat]), won);
    };
    return row(at + 1, order.map(cell));
  });
  const together = scene.sides.map((side) =>
    el("td", { colspan: side.length }, amount(side.reduce((sum, seat) => sum + match.totals[seat], 0))),
  );
  const heads = order.map((seat) => el("th", { scope: "col", title: seats[seat].name }, seats[seat].name));
  const totals = order.map((seat) => el("td", {}, amount(match.totals[seat])));
  const wins = order.map((seat) => el("td", {}, match.wins[seat]));
  const grid = el(
    "table",
    { class: "score-grid", "data-players": order.length },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, _("Hand")), heads)),
    el("tbody", {}, hands),
    el(
      "tfoot",
      {},
      row(_("Won"), wins),
      row(_("Total"), totals),
      scene.sides.length < order.length && row(_("Team"), together),
    ),
  );
  const heading = match.winners.length
    ? el("p", { class: "champions woven" }, icon("crown"), el("b", {}, namesOf(frame, match.winners)))
    : el("p", {}, el("b", {}, _("Hand {number} of {hands}", { number: match.hand, hands: match.hands })));
  return [heading, grid, el("p", { class: "help" }, table.goal(scene))];
}
