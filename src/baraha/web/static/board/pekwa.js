/** Pekwa's table: four rows in the middle, and three to six places clockwise round them. */

import { el, fill, sprite } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { cardName, cardNames, face, SMALLEST_FACE, TALL, tile, watchSize } from "./cards.js";
import { createPlace, fromBottom, nameOf, refill } from "./places.js";
import { isForced } from "./queue.js";
import { reveal } from "./sheets.js";

/** @import { Action, Card, Host, PekwaScene, Prompt, Table } from "./types.js" */
/** @typedef {import("./types.js").View<PekwaScene>} View */

const PACK = "french";
const SUITS = "shcd";
const GAP = 2;

/** @param {number} n */
const cardCount = (n) => ngettext("{n} card", "{n} cards", n);
/** @param {number} n */
const passCount = (n) => ngettext("{n} pass", "{n} passes", n);

/** The four rows. Every card has its own slot from the start, so nothing shifts as a row grows. */
function createRows() {
  const rows = [...SUITS].map((suit) => {
    const slots = Array.from({ length: 13 }, () => el("span", { class: "row-slot" }));
    return { suit, slots, element: el("div", { class: "suit-row", role: "img" }, slots) };
  });
  const element = el(
    "div",
    { class: "suit-rows" },
    rows.map((row) => row.element),
  );
  /** @type {View | undefined} */
  let view;
  let make = tile;

  /** @param {View} next */
  function draw(next) {
    view = next;
    const { scene, selected, log, marks } = view;
    const latest = log.filter(({ card }) => card).pop()?.card;
    for (const { suit, slots, element: row } of rows) {
      const cards = scene.ranks.map((rank) => rank + suit);
      cards.forEach((card, at) => {
        const [isPlayed, isOpen] = [scene.played.includes(card), scene.open_cards.includes(card)];
        const slot = slots[at];
        refill(slot, [card, isPlayed, isOpen, make === tile], () =>
          isPlayed ? make(PACK, card) : isOpen && [el("b", {}, scene.ranks[at]), sprite(PACK, `suit-${suit}`, "")],
        );
        slot.dataset.slot = card;
        slot.classList.toggle("open-end", isOpen);
        slot.classList.toggle("ready", isOpen && view?.legal.includes(card));
        slot.classList.toggle("aimed", isOpen && card === selected);
        slot.classList.toggle("latest", card === latest);
        slot.classList.toggle("pointed", Boolean(marks.cards?.includes(card) && (isPlayed || isOpen)));
      });
      row.setAttribute("aria-label", describe(scene, suit, cards));
    }
  }

  watchSize(element, (width, height) => {
    const [across, down] = [(width - 12 * GAP) / 13, (height - 9 * GAP) / 4];
    const whole = Math.min(across, down / TALL);
    make = whole >= SMALLEST_FACE ? face : tile;
    const size = Math.floor(make === face ? whole : Math.min(across, down * 1.8));
    const tall = make === face ? size * TALL : Math.min(down, size * 2.1);
    element.style.setProperty("--card", `${size}px`);
    element.style.setProperty("--tall", `${tall}px`);
    element.classList.toggle("squat", tall < size * 1.3);
    if (view) draw(view);
  });
  return { element, draw };
}

/**
 * A row in words.
 * @param {PekwaScene} scene
 * @param {string} suit
 * @param {Card[]} cards
 */
function describe(scene, suit, cards) {
  const played = cards.filter((card) => scene.played.includes(card)).map((card) => cardName(scene, card));
  const open = cards.filter((card) => scene.open_cards.includes(card));
  const facts = { suit: scene.words.suits[suit], low: played[0], high: played.at(-1), cards: cardNames(scene, open) };
  const row = played.length
    ? _("Row from the {low} to the {high}.", facts)
    : _("The row of {suit} is not open.", facts);
  return open.length ? `${row} ${_("It takes: {cards}.", facts)}` : row;
}

/**
 * Where a place goes in each of the style sheet's layouts. Turn 0 is the bottom of the screen.
 * @param {HTMLElement} place
 * @param {number} turn
 * @param {number} players
 */
function seatAt(place, turn, players) {
  const half = Math.floor(players / 2);
  const isLeft = turn > 0 && turn <= half;
  const across = 6 / Math.max(1, players - 3);
  place.dataset.spot = turn === 0 ? "bottom" : turn === 1 ? "left" : turn === players - 1 ? "right" : "top";
  place.style.setProperty(
    "--in-columns",
    `${isLeft ? half - turn + 2 : (turn || players) - half + 1} / ${isLeft ? 1 : 3}`,
  );
  place.style.setProperty("--along-top", `${2 + (turn - 2) * across} / span ${across}`);
}

/**
 * @param {View} view
 * @returns {Action[]}
 */
function actions({ scene, legal, selected }) {
  const only = legal.length === 1 && !isForced(scene) ? legal[0] : undefined;
  const move = selected ?? only;
  const detail = move && legal.includes(move) ? cardName(scene, move) : undefined;
  return [
    {
      id: "pass",
      label: _("Pass"),
      detail: _("{n} so far", { n: scene.passes[scene.seat ?? 0] }),
      move: "pass",
      key: "P",
      tone: "plain",
    },
    { id: "play", label: _("Play card"), move, detail, key: "X", why: _("First tap one of the raised cards.") },
  ];
}

/**
 * @param {View} view
 * @returns {Prompt}
 */
function prompt({ frame, scene, log }) {
  const note = log.at(-1)?.text;
  if (isForced(scene)) return { note, text: _("No card of yours fits, so you pass.") };
  if (scene.legal.length) return { note, text: _("Your turn: play a raised card.") };
  return { note, text: _("{name} is playing.", { name: nameOf(frame, scene.turn ?? 0) }) };
}

/** @param {View} view */
function result(view) {
  const { counts, passes, result } = view.scene;
  const scores = result?.scores ?? [];
  const isWinner = (/** @type {number} */ seat) => Number(seat === result?.winner);
  const seats = [...counts.keys()].sort((a, b) => isWinner(b) - isWinner(a) || scores[a] - scores[b]);
  const players = seats.map((seat) => {
    const points = ngettext("{n} point", "{n} points", scores[seat]);
    return reveal(view, PACK, seat, points, `${cardCount(counts[seat])} + ${passCount(passes[seat])}`);
  });
  const help = el("p", { class: "help" }, _("Each pass, and each card left in hand, is one penalty point."));
  return [el("div", { class: "reveals" }, players), help];
}

/**
 * @param {Host} host
 * @returns {Table<PekwaScene>}
 */
export function createTable(host) {
  const rows = createRows();
  const element = el("div", { class: "pekwa" });
  /** @type {ReturnType<typeof createPlace>[]} */
  let places = [];
  /** @type {number[]} */
  let seats = [];
  /** @param {number} seat */
  const placeOf = (seat) => places[seats.indexOf(seat)];

  /** @param {View} view */
  function draw(view) {
    const { scene } = view;
    seats = fromBottom(view);
    if (places.length !== seats.length) {
      places = seats.map(() => createPlace(PACK));
      for (const [turn, place] of places.entries()) seatAt(place.element, turn, seats.length);
      element.style.setProperty("--others", String(seats.length - 1));
      element.dataset.players = String(seats.length);
      fill(element, rows.element, ...places.map((place) => place.element));
    }
    rows.draw(view);
    for (const seat of seats) {
      const [cards, passes] = [scene.counts[seat], passCount(scene.passes[seat])];
      const count = el("span", { class: cards === 1 ? "count last" : "count" }, face(PACK, null), cards);
      placeOf(seat).draw(view, seat, {
        facts: [count, el("span", { class: "passes" }, passes)],
        spoken: [cardCount(cards), passes],
      });
    }
  }

  return {
    element,
    pack: PACK,
    suits: SUITS,
    ranks: (scene) => scene.ranks,
    sorts: ["suit", "rank"],
    // The cards grow in steps, so that most plays slide them and need not draw them anew.
    most: ({ counts, seat }) => 3 * Math.ceil(Math.max(1, counts[seat ?? 0]) / 3),
    place: (seat) => placeOf(seat).element,
    draw,
    use({ scene }, card) {
      const fits = scene.legal.includes(card);
      return {
        moves: [card],
        lifted: fits,
        dimmed: !fits && scene.legal.length > 0,
        note: fits ? _("can be played") : "",
      };
    },
    actions,
    prompt,
    flights({ seat, card }, before) {
      if (!card) return [];
      const from = seat === before.seat ? host.held(card) : placeOf(seat).hand();
      return [{ card, from, to: () => rows.element.querySelector(`[data-card="${card}"]`) }];
    },
    cue({ kind }) {
      if (kind === "pass") return { sound: "pass", hold: 1000, call: _("Pass") };
      return kind === "win" ? { call: _("Out!"), loud: true } : { sound: "card" };
    },
    amount: (_scene, score) => String(score),
    goal: ({ scoring }) =>
      scoring === "wins"
        ? _("The most hands won takes the match. The numbers are penalty points.")
        : _("The fewest penalty points take the match."),
    result,
  };
}
