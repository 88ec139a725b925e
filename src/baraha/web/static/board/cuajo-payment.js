/** The end of a hand of Cuajo: the winning cards, what each earns, and who pays. */

import { el } from "../dom.js";
import { _ } from "../i18n.js";
import { cardNames, melds, tile } from "./cards.js";
import { reveal } from "./sheets.js";

/** @import { Card, CuajoScene, Group, Payment, View } from "./types.js" */

const PACK = "spanish";
const NUMBER = new Intl.NumberFormat("en", { minimumFractionDigits: 2 });

/**
 * @param {CuajoScene} scene
 * @param {number} cents
 */
export function amount({ currency }, cents) {
  return `${cents < 0 ? "−" : ""}${currency}${NUMBER.format(Math.abs(cents) / 100)}`;
}

/**
 * Light up one picture for each of `cards`.
 * @param {HTMLElement} shown
 * @param {Card[]} cards
 */
function lightUp(shown, cards) {
  const left = [...cards];
  for (const picture of shown.querySelectorAll(".face, .extra-draws .tile")) {
    const at = left.indexOf(picture.getAttribute("data-card") ?? "");
    picture.classList.toggle("earns", at >= 0);
    if (at >= 0) left.splice(at, 1);
  }
}

/**
 * @param {CuajoScene} scene
 * @param {Payment} payment
 * @param {Group[]} groups
 */
function bill(scene, { lines, total, extra, bounit, source }, groups) {
  const how = { stock: _("Bounit, drawn"), discard: _("Bounit, taken"), claim: _("Bounit, claimed") }[source];
  const keyCard = (/** @type {string} */ label, /** @type {Card} */ card) =>
    el("span", {}, el("span", { role: "img", "aria-label": cardNames(scene, [card]) }, tile(PACK, card)), label);
  const keys = el("p", { class: "key-cards" }, keyCard(how, bounit), keyCard(_("Sowee"), scene.sowee));
  const drawn = el(
    "p",
    { class: "extra-draws", role: "img", "aria-label": `${_("Extra draws")}: ${cardNames(scene, extra)}` },
    el("small", {}, _("Extra draws")),
    extra.map((card) => tile(PACK, card)),
  );
  const hand = melds(PACK, scene, groups);
  hand.classList.add("winning");
  const shown = el("div", { class: "winning-hand cloth" }, hand, keys, extra.length > 0 && drawn);
  const everything = lines.flatMap((line) => line.cards);
  lightUp(shown, everything);

  const rows = lines.map(({ label, cents, cards }) => {
    const choose = () => {
      const isOn = row.getAttribute("aria-pressed") === "false";
      for (const other of rows) other.setAttribute("aria-pressed", String(isOn && other === row));
      shown.classList.toggle("narrowed", isOn);
      lightUp(shown, isOn ? cards : everything);
    };
    const earners = el(
      "span",
      { role: cards.length > 0 && "img", "aria-label": cardNames(scene, cards) || null },
      cards.map((card) => tile(PACK, card)),
    );
    /** @type {HTMLElement} */
    const row = el(
      "button",
      { type: "button", class: "bill-line", "aria-pressed": "false", onclick: choose },
      el("span", {}, label),
      earners,
      el("b", {}, amount(scene, cents)),
    );
    return row;
  });

  const sum = el(
    "p",
    { class: "bill-total" },
    el("span", {}, _("Each opponent pays")),
    el("b", {}, amount(scene, total)),
  );
  return [shown, el("div", { class: "bill" }, rows, sum)];
}

/** @param {View<CuajoScene>} view */
export function result(view) {
  const { scene } = view;
  const winner = scene.result?.winner ?? null;
  const players = scene.money.map((cents, seat) => {
    const secrets = scene.secret_counts[seat] > 0 ? _("laid a secret") : undefined;
    return reveal(view, PACK, seat, `${cents > 0 ? "+" : ""}${amount(scene, cents)}`, secrets);
  });
  if (winner !== null) players.unshift(...players.splice(winner, 1));
  const hasSecrets = scene.secret_counts.some(Boolean);
  const footnote =
    hasSecrets && el("p", { class: "help" }, _("These amounts include the secrets paid during the hand."));
  const top =
    scene.payment && scene.hands && winner !== null
      ? bill(scene, scene.payment, scene.hands[winner])
      : [el("p", { class: "notice" }, _("The stock ran out. Only secrets are paid, and the same dealer deals again."))];
  return [...top, el("div", { class: "reveals" }, players, footnote)];
}
