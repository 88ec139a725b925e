/** The page of this browser's tables, with simple statistics. */

import { el, fill, find } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { fetchHistory, gameTitle, handRow, standing, tableLink } from "./past.js";
import { tickets } from "./tickets.js";

const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

/** @param {[string, import("./types.js").Statistics]} entry */
function statisticsPanel([game, { matches = 0, matches_won = 0, hands = 0, hands_won = 0 }]) {
  /** @type {(label: string, won: number, played: number) => HTMLElement} */
  const figure = (label, won, played) =>
    el("div", {}, el("dt", { class: "help" }, label), el("dd", {}, _("{won} of {played}", { won, played })));
  const figures = [figure(_("Matches won"), matches_won, matches), figure(_("Hands won"), hands_won, hands)];
  return hands > 0 && el("section", { class: "panel" }, el("h2", {}, gameTitle(game)), el("dl", {}, figures));
}

/** @param {import("./types.js").PastTable} table */
function tableItem(table) {
  const played = table.hands_played;
  const totals = table.names.map((name, seat) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, table.wins[seat]), el("td", {}, table.totals[seat])),
  );
  const headings = [_("Player"), _("Hands won"), _("Total")].map((text) => el("th", { scope: "col" }, text));
  const hands = Array.from({ length: played }, (_item, index) => handRow(table.id, index + 1));
  return el(
    "li",
    {},
    tableLink(table, `${gameTitle(table.game)} · ${dates.format(table.updated * 1000)}`, standing(table)),
    played > 0 &&
      el(
        "details",
        { class: "fold" },
        el("summary", {}, ngettext("{n} finished hand", "{n} finished hands", played)),
        el("table", { class: "totals" }, el("tr", {}, headings), totals),
        el("ul", { class: "hand-list" }, hands),
      ),
  );
}

try {
  const { tables, statistics } = await fetchHistory(tickets());
  fill(find("#statistics"), Object.entries(statistics).map(statisticsPanel));
  fill(find("#past"), tables.map(tableItem));
  find("#none").hidden = tables.length > 0;
} catch (error) {
  find("#problem").textContent = /** @type {Error} */ (error).message;
}
