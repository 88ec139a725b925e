/** Drawing the pad: whose deal it is, the totals, who owes whom, and the hands. */

import { el, fill, find, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { score, stepper } from "./parts.js";

/** @import { HandLine, Sheet } from "./types.js" */

/**
 * @param {object} actions
 * @param {(seat: number, step: number) => void} actions.note
 * @param {(hand: HandLine) => void} actions.correct
 * @param {(hand: HandLine) => void} actions.restore
 * @returns {(sheet: Sheet) => void}
 */
export function ledger({ note, correct, restore }) {
  // What has not changed keeps its elements, and so its focus and any tap that is under way.
  /** @type {{row: HTMLElement, words: HTMLElement, count: ReturnType<typeof stepper>}[]} */
  let players = [];
  let names = "";
  /** @type {Map<string, HTMLElement>} */
  let lines = new Map();

  /** @param {Sheet} sheet */
  function drawPlayers(sheet) {
    const { setup } = sheet;
    if (names !== JSON.stringify(setup.names)) {
      names = JSON.stringify(setup.names);
      players = setup.names.map((_name, seat) => {
        const [words, count] = [el("div", { class: "pad-player" }), stepper(sheet, seat, (step) => note(seat, step))];
        return { row: el("li", {}, words, count.element), words, count };
      });
      fill(
        find("#players"),
        players.map(({ row }) => row),
      );
      fill(
        find("#heads"),
        setup.names.map((name) => el("span", {}, name)),
      );
      lines.clear();
    }
    const mark = (/** @type {string} */ name, /** @type {string} */ label) =>
      el("span", { class: `mark ${name}`, role: "img", "aria-label": label, title: label }, icon(name));
    players.forEach(({ words, count }, seat) => {
      const name = el(
        "span",
        { class: "pad-name" },
        el("span", {}, setup.names[seat]),
        sheet.leaders.includes(seat) && mark("crown", _("In the lead")),
        seat === sheet.dealer && !sheet.is_over && mark("dealer", _("Dealer")),
      );
      const wins = !sheet.payments && el("small", {}, ngettext("{n} win", "{n} wins", sheet.wins[seat]));
      fill(words, name, el("span", { class: "pad-total" }, wins, score(sheet, sheet.totals[seat])));
      count.show(sheet.noted[seat]);
      count.element.hidden = sheet.is_over;
    });
    fill(
      find("#partnerships"),
      sheet.partnerships.map((side) => el("div", {}, el("dt", {}, side.names), el("dd", {}, score(sheet, side.total)))),
    );
  }

  /**
   * @param {Sheet} sheet
   * @param {HandLine} hand
   */
  function line(sheet, hand) {
    if (hand.number === null) {
      const back = el("button", { type: "button", class: "button quiet", onclick: () => restore(hand) }, _("Put back"));
      return el("li", { class: "removed" }, el("span", {}, _("Removed: {hand}", { hand: hand.words })), back);
    }
    const { names, game } = sheet.setup;
    const count = hand.entry.noted.reduce((sum, each) => sum + each, 0);
    const secrets = game === "cuajo" && count && ngettext("{n} secret", "{n} secrets", count);
    const detail = [hand.way, secrets, _("{name} dealt", { name: names[hand.dealer] })].filter(Boolean).join(" · ");
    const isLong = [...hand.scores, ...hand.totals].some(({ text }) => text.length > 8);
    const cells = names.map((name, seat) =>
      el(
        "span",
        {},
        el("span", { class: "visually-hidden" }, name),
        score(sheet, hand.scores[seat]),
        el("small", {}, hand.totals[seat].text),
      ),
    );
    const button = el(
      "button",
      { type: "button", "data-number": hand.number, onclick: () => correct(hand) },
      el("span", { class: "pad-number" }, hand.number),
      el("span", {}, hand.words, el("span", { class: "help" }, detail)),
      icon("edit"),
      el("span", { class: isLong ? "pad-scores long" : "pad-scores" }, cells),
    );
    return el("li", {}, button);
  }

  /** @param {Sheet} sheet */
  function drawHands(sheet) {
    lines = new Map(
      sheet.hands.map((hand) => {
        const key = JSON.stringify(hand);
        return [key, lines.get(key) ?? line(sheet, hand)];
      }),
    );
    const [list, wanted] = [find("#hands"), new Set(lines.values())];
    for (const child of [...list.children]) if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
    let next = list.firstElementChild;
    for (const each of wanted) {
      if (each === next) next = next.nextElementSibling;
      else list.insertBefore(each, next);
    }
    find("#heads").hidden = !sheet.hands.length;
    find("#earlier").hidden = !sheet.earlier;
    find("#hands-help").textContent = sheet.hands.length
      ? _("Each score has the running total below it. Tap a hand to correct it.")
      : _("The hands will be listed here as you score them.");
  }

  /** @param {Sheet} sheet */
  function drawPayments({ payments, setup, played, noted }) {
    const rows = (payments ?? []).map(({ payer, payee, amount }) => {
      const words = _("{payer} pays {payee}", { payer: setup.names[payer], payee: setup.names[payee] });
      return el("li", {}, el("span", {}, words), " ", el("b", { class: "amount" }, amount.text));
    });
    find("#owing").hidden = !payments || !(played || noted.some(Boolean));
    fill(find("#payments"), rows.length ? rows : el("li", {}, _("Nobody owes anything.")));
  }

  return (sheet) => {
    const { hands, names } = sheet.setup;
    const hand = sheet.played + 1;
    const progress = hands ? _("Hand {hand} of {hands}", { hand, hands }) : _("Hand {hand}", { hand });
    const deal = _("{name} deals.", { name: names[sheet.dealer] });
    const standing = sheet.is_over ? sheet.standing : `${deal} ${sheet.standing}`.trim();
    find("#progress").textContent = sheet.is_over ? _("Final scores") : progress;
    if (find("#standing").textContent !== standing) find("#standing").textContent = standing;
    find("#playing").hidden = find("#noting").hidden = sheet.is_over;
    find("#finished").hidden = !sheet.is_over;
    drawPlayers(sheet);
    drawPayments(sheet);
    drawHands(sheet);
  };
}
