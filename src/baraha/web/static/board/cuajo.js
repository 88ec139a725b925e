/** Cuajo's table: four places anticlockwise, round the stock, the sowee and the card in play. */

import { el } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { cardName, cardNames, createTray, face, melds } from "./cards.js";
import { amount, result } from "./cuajo-payment.js";
import { actions, calls, penaltyOf, prompt, use } from "./cuajo-turn.js";
import { createPlace, fromBottom, nameOf, refill } from "./places.js";

/** @import { Beat, Cue, CuajoScene, Flight, Host, Table } from "./types.js" */
/** @typedef {import("./types.js").View<CuajoScene>} View */

const PACK = "spanish";
const SPOTS = ["bottom", "right", "top", "left"];

/**
 * The inside of a pile's button.
 * @param {(Node | false)[]} cards
 * @param {string} caption
 * @param {string} spoken
 */
function pile(cards, caption, spoken) {
  return [
    el("span", { class: "slot", "aria-hidden": "true" }, cards),
    el("small", { class: "caption", "aria-hidden": "true" }, caption),
    el("span", { class: "visually-hidden" }, spoken),
  ];
}

/**
 * @param {Host} host
 * @returns {Table<CuajoScene>}
 */
export function createTable(host) {
  /** @type {View} */
  let view;
  const places = SPOTS.map((spot, turn) => {
    const place = createPlace(PACK, () => openPlace(fromBottom(view)[turn]));
    const discards = createTray(PACK, "discards");
    place.element.dataset.spot = spot;
    place.element.append(discards.element);
    return { ...place, discards };
  });
  const sowee = el("span", { class: "sowee" });
  const stock = el("button", { type: "button", class: "pile stock", onclick: () => host.attempt("draw") });
  const inPlay = el("button", { type: "button", class: "pile in-play", onclick: tapInPlay });
  const middle = el("div", { class: "middle" }, el("div", {}, stock, inPlay));
  const element = el(
    "div",
    { class: "cuajo" },
    middle,
    places.map((place) => place.element),
  );

  /** @param {number} seat */
  const placeOf = (seat) => places[fromBottom(view).indexOf(seat)];
  const centreCard = () => inPlay.querySelector(".face");
  /** @param {CuajoScene} scene */
  const lastDiscarder = ({ turn }) => ((turn ?? 0) + 3) % 4;

  function tapInPlay() {
    if (centreCard()) host.attempt(view.scene.phase === "offer" ? "claim" : "take");
  }

  /** The card in the middle: a discard that may be taken, or another player's shown draw. */
  function cardInPlay() {
    const { frame, scene, log } = view;
    if (scene.turn === null) return { card: scene.payment?.bounit ?? null, caption: scene.payment ? _("Bounit") : "" };
    if (scene.last_discard) return { card: scene.last_discard, caption: nameOf(frame, lastDiscarder(scene)) };
    const wasShown = log.filter(({ kind }) => ["draw", "show", "take"].includes(kind)).pop()?.kind === "show";
    if (!scene.received || scene.turn === scene.seat || !wasShown) return { card: null, caption: "" };
    return { card: scene.received, caption: scene.phase === "offer" ? _("On offer") : _("Shown"), shown: true };
  }

  function drawMiddle() {
    const { scene, legal, marks } = view;
    const facts = { sowee: cardName(scene, scene.sowee) };
    const stockWords = ngettext(
      "Stock: {n} card. Sowee: {sowee}.",
      "Stock: {n} cards. Sowee: {sowee}.",
      scene.stock,
      facts,
    );
    refill(sowee, scene.sowee, () => face(PACK, scene.sowee));
    refill(stock, stockWords, () => [
      sowee,
      ...pile([scene.stock > 0 && face(PACK, null), el("b", {}, scene.stock)], _("Sowee"), stockWords),
    ]);
    stock.classList.toggle("ready", legal.includes("draw"));
    stock.classList.toggle("pointed", Boolean(marks.moves?.includes("draw")));
    sowee.classList.toggle("pointed", Boolean(marks.cards?.includes(scene.sowee)));

    const { card, caption, shown } = cardInPlay();
    const name = card && cardName(scene, card);
    const label = scene.last_discard ? _("Last discard: {card}", { card: name }) : `${caption}: ${name}`;
    refill(inPlay, [card, caption], () =>
      pile([card ? face(PACK, card) : false], caption, card ? label : _("No discard to take")),
    );
    inPlay.classList.toggle("ready", legal.includes("take") || legal.includes("claim"));
    inPlay.classList.toggle("shown", Boolean(shown));
    const isMeant = marks.moves?.some((move) => move === "take" || move === "claim");
    inPlay.classList.toggle("pointed", Boolean(isMeant || (card && marks.cards?.includes(card))));
  }

  /** @param {number} seat */
  function describe(seat) {
    const { frame, scene } = view;
    const isPartner =
      seat !== scene.seat && scene.sides.some((side) => side.includes(seat) && side.includes(scene.seat ?? -1));
    // The totals of a match take in a hand when it ends.
    const cents = (frame.match?.totals[seat] ?? 0) + (frame.match && scene.result ? 0 : scene.money[seat]);
    const secrets = scene.secret_counts[seat];
    const spoken = [
      isPartner && _("Partner"),
      scene.purro[seat] && _("Purro"),
      scene.penalties[seat] > 0 && penaltyOf(scene.penalties[seat]),
      secrets > 0 && ngettext("{n} secret laid", "{n} secrets laid", secrets),
      amount(scene, cents),
    ];
    return { isPartner, cents, secrets, spoken };
  }

  /** @param {number} seat */
  function drawPlace(seat) {
    const { scene } = view;
    const place = placeOf(seat);
    const { isPartner, cents, secrets, spoken } = describe(seat);
    const [isPurro, penalty] = scene.result ? [false, 0] : [scene.purro[seat], scene.penalties[seat]];
    const laid = el("span", { class: "secrets" }, face(PACK, null), face(PACK, null), secrets > 1 && `×${secrets}`);
    const facts = [isPartner && el("em", {}, _("Partner")), el("span", {}, amount(scene, cents)), secrets > 0 && laid];
    const flag = isPurro ? _("Purro") : penalty ? _("Penalty: {turns}", { turns: penalty }) : undefined;
    place.draw(view, seat, { facts: facts.filter((fact) => fact !== false), spoken, flag });
    place.element.classList.toggle("purro", isPurro);
    place.element.dataset.side = String(scene.sides.findIndex((side) => side.includes(seat)));
    const isInPlay = scene.turn !== null && scene.last_discard && seat === lastDiscarder(scene);
    place.discards.show(isInPlay ? scene.discards[seat].slice(0, -1) : scene.discards[seat]);
  }

  /** @param {number} seat */
  function openPlace(seat) {
    const { frame, scene } = view;
    const cards = scene.discards[seat];
    const spread = el(
      "div",
      { class: "laid-out", role: "img", "aria-label": cardNames(scene, cards) },
      cards.map((card) => face(PACK, card)),
    );
    const facts = [seat === scene.dealer && _("Dealer"), ...describe(seat).spoken].filter(Boolean);
    host.open(
      nameOf(frame, seat),
      el("p", {}, facts.join(" · ")),
      ...(scene.hands ? [melds(PACK, scene, scene.hands[seat])] : []),
      el("h3", {}, _("Discards, oldest first")),
      cards.length ? spread : el("p", {}, _("None so far.")),
    );
  }

  /**
   * @param {Beat} beat
   * @param {CuajoScene} before
   * @returns {Flight[]}
   */
  function flights({ kind, seat, card }, before) {
    const isMine = seat === before.seat;
    const holder = () => (isMine && card ? host.held(card) : placeOf(seat).hand());
    if (kind === "take" || kind === "claim") return [{ card, from: centreCard(), to: holder }];
    if (kind === "discard") {
      const kept = inPlay.matches(".shown") && before.received !== card;
      const toHand = { card: before.received, from: centreCard(), to: holder };
      const from = inPlay.matches(".shown") && !kept ? centreCard() : holder();
      return [...(kept ? [toHand] : []), { card, from, to: centreCard }];
    }
    if (kind !== "draw" && kind !== "show") return [];
    const tray = placeOf(lastDiscarder(before)).discards.element;
    return [
      { card: before.last_discard, from: centreCard(), to: () => tray.lastElementChild },
      { card, from: stock.querySelector(".slot"), to: kind === "show" && !isMine ? centreCard : holder },
    ];
  }

  return {
    element,
    pack: PACK,
    suits: "oceb",
    ranks: () => [..."A345JHK"],
    sorts: ["groups", "suit", "rank"],
    most: () => 16,
    place: (seat) => placeOf(seat).element,
    draw(next) {
      view = next;
      drawMiddle();
      for (const seat of fromBottom(view)) drawPlace(seat);
    },
    use,
    actions,
    calls,
    prompt,
    flights,
    cue,
    amount,
    result,
    goal: ({ sides }) =>
      sides.length < 4 ? _("The team with the higher total wins the match.") : _("The highest total wins the match."),
  };
}

/**
 * @param {Beat} beat
 * @param {CuajoScene} scene
 * @returns {Cue}
 */
function cue({ kind, seat }, scene) {
  switch (kind) {
    case "show":
      return { sound: "card", hold: seat === scene.seat ? 700 : 1800 };
    case "secret":
      return { sound: "secret", hold: 1600, call: _("Secret!"), loud: true };
    case "purro":
      return { sound: "purro", hold: 1600, call: _("Purro!"), loud: true };
    case "rescind":
      return { sound: "lose", hold: 2000, call: _("Purro lost"), loud: true };
    case "win":
      return { call: _("Out!"), loud: true };
    case "take":
      return {
        sound: "card",
        hold: seat === scene.seat ? 0 : 1100,
        call: seat === scene.seat ? undefined : _("Taken"),
      };
    default:
      return kind === "draw" || kind === "discard" ? { sound: "card" } : {};
  }
}
