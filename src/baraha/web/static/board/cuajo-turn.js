/** What a Cuajo player is told and offered at each step of a turn. */

import { _, ngettext } from "../i18n.js";
import { cardName } from "./cards.js";
import { amount } from "./cuajo-payment.js";
import { nameOf } from "./places.js";

/** @import { Action, Card, CardUse, CuajoScene, Prompt } from "./types.js" */
/** @typedef {import("./types.js").View<CuajoScene>} View */

/** @param {number} turns */
export function penaltyOf(turns) {
  return ngettext(
    "Lost purro: for {n} more turn, draws are shown and there is no going out.",
    "Lost purro: for {n} more turns, draws are shown and there is no going out.",
    turns,
  );
}

/**
 * @param {View} view
 * @param {Card} card
 * @returns {CardUse}
 */
export function use({ scene, legal }, card) {
  const moves = [`discard ${card}`, `secret ${card}`, `secret ${scene.sowee} ${card}`];
  if (legal.length && card in scene.purro_discards) return { moves, badge: "★", note: _("discard it to be purro") };
  return card === scene.cover ? { moves, badge: _("cover"), note: _("covers your secret") } : { moves };
}

/** @param {CuajoScene} scene */
const isPurro = ({ seat, purro }) => seat !== null && purro[seat];

/**
 * @param {View} view
 * @returns {Action[]}
 */
export function actions({ scene, legal, selected }) {
  /** @type {Action} */
  const discard = {
    id: "discard",
    label: _("Discard"),
    key: "X",
    why: _("First tap the card that you want to discard."),
  };
  if (selected) discard.move = `discard ${selected}`;
  else if (scene.phase === "draw") discard.why = _("First draw a card or take the discard.");
  if (selected && legal.includes(discard.move ?? "")) {
    if (selected in scene.purro_discards) discard.detail = isPurro(scene) ? _("stay purro") : _("call purro!");
    else if (isPurro(scene)) Object.assign(discard, { detail: _("lose purro"), tone: "warning" });
  }
  return [
    { id: "draw", label: _("Draw"), move: "draw", key: "D" },
    { id: "take", label: _("Take"), move: "take", key: "T" },
    discard,
  ];
}

/**
 * @param {View} view
 * @returns {Action[]}
 */
export function calls({ legal }) {
  if (!legal.includes("claim")) return [];
  return [
    { id: "pass", label: _("Pass"), move: "pass", key: "P", tone: "plain" },
    { id: "claim", label: _("Claim and win"), move: "claim", key: "C" },
  ];
}

/**
 * The button that lays a secret, if there is one to lay. The sowee's copies go with the selected card as cover.
 * @param {View} view
 * @returns {Action[]}
 */
function secretAction({ scene, legal, selected }) {
  const secrets = legal.filter((move) => move.startsWith("secret "));
  if (!secrets.length) return [];
  const plain = secrets.filter((move) => move.split(" ").length === 2);
  const covered = secrets.find((move) => move === `secret ${scene.sowee} ${selected}`);
  const move = plain.find((each) => each === `secret ${selected}`) ?? covered ?? plain[0];
  const action = { id: "secret", label: _("Lay secret"), key: "S", move };
  if (move) {
    const price = _("{amount} each", { amount: amount(scene, scene.secret_price) });
    return [{ ...action, detail: move === covered ? _("with this cover") : price }];
  }
  const why = _("Your three copies of the sowee are a secret. Tap a fourth card to cover them, then lay it.");
  return [{ ...action, detail: _("choose a cover"), asks: true, why }];
}

/**
 * @param {View} view
 * @returns {Prompt}
 */
function discarding({ scene, selected }) {
  const waits = selected && scene.purro_discards[selected];
  if (waits) return { text: _("Then you wait for:"), cards: waits };
  const canBePurro = Object.keys(scene.purro_discards).length > 0;
  if (isPurro(scene) && !canBePurro) return { text: _("No discard keeps a wait, so you will lose purro.") };
  if (isPurro(scene)) return { text: _("Discard a ★ card to stay purro.") };
  if (canBePurro) return { text: _("Discard a ★ card to be purro.") };
  return {
    text: selected ? _("Discard the {card}?", { card: cardName(scene, selected) }) : _("Choose a card to discard."),
  };
}

/**
 * @param {View} view
 * @returns {Prompt}
 */
function instruction(view) {
  const { frame, scene } = view;
  const { legal, waits } = scene;
  const card = cardName(scene, scene.received ?? scene.last_discard ?? scene.sowee);
  const cards = isPurro(scene) ? waits : [];
  if (legal.includes("claim")) return { text: _("The {card} completes your hand!", { card }) };
  if (legal.includes("pass")) return { text: _("Not your card. You wait for:"), cards };
  if (legal.includes("draw") && legal.includes("take")) {
    const wins = cards.includes(scene.last_discard ?? "");
    return { text: wins ? _("Take the {card} to win!", { card }) : _("Your turn: draw or take."), cards };
  }
  if (legal.includes("draw")) return { text: _("Your turn: you must draw."), cards };
  if (legal.includes("take")) return { text: _("Take the {card} to win!", { card }) };
  if (legal.length) return discarding(view);
  if (cards.length) return { text: _("You are purro, waiting for:"), cards };
  if (scene.phase === "offer") return { text: _("The {card} is on offer.", { card }) };
  return { text: _("{name} is playing.", { name: nameOf(frame, scene.turn ?? 0) }) };
}

/**
 * @param {View} view
 * @returns {Prompt}
 */
export function prompt(view) {
  const { scene, log } = view;
  const penalty = scene.seat === null ? 0 : scene.penalties[scene.seat];
  const isDue = scene.turn === scene.seat || log.at(-1)?.kind === "rescind";
  const warning = penalty && isDue ? penaltyOf(penalty) : undefined;
  return { note: log.at(-1)?.text, warning, ...instruction(view), actions: secretAction(view) };
}
