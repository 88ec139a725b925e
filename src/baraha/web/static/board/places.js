/** A player's place at the table: their name plate and the cards in front of them. */

import { el, fill, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { cardNames, createTray, face } from "./cards.js";

/** @import { Frame, View } from "./types.js" */

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export const nameOf = (frame, seat) => frame.seats[seat].name;

/**
 * @param {Frame} frame
 * @param {number[]} seats
 */
export const namesOf = (frame, seats) =>
  new Intl.ListFormat(document.documentElement.lang).format(seats.map((seat) => nameOf(frame, seat)));

/**
 * The seats in the order of play, starting with the one at the bottom of the screen.
 * @param {View} view
 */
export function fromBottom({ scene }) {
  return scene.counts.map((_count, turn) => ((scene.seat ?? 0) + turn) % scene.counts.length);
}

/**
 * Redraw an element only when what it shows has changed.
 * @param {HTMLElement} element
 * @param {unknown} shows
 * @param {() => Parameters<typeof fill>[1]} make
 */
export function refill(element, shows, make) {
  const key = JSON.stringify(shows);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, make());
}
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {string} pack
 * @param {() => void} [onclick] Makes the place a button.
 */
export function createPlace(pack, onclick) {
  const words = el("span", { class: "visually-hidden" });
  const plate = el("span", { class: "plate", "aria-hidden": "true" });
  const backs = el("span", { class: "backs" });
  const open = createTray(pack, "open-cards");
  const element = el(onclick ? "button" : "div", { class: "player", onclick }, words, plate, backs, open.element);

  return {
    element,
    /** Where this player's hidden cards fly from and to. */
    hand: () => (backs.offsetWidth ? (backs.children[backs.children.length >> 1] ?? plate) : plate),
    /**
     * @param {View} view
     * @param {number} seat
     * @param {object} details
     * @param {(string | Node)[]} details.facts Shown under the name.
     * @param {(string | false)[]} details.spoken What a screen reader says after the name.
     * @param {string} [details.flag] A state that everyone must notice.
     */
    draw({ frame, scene }, seat, { facts, spoken, flag }) {
      const { name, bot, online } = frame.seats[seat];
      const [isMine, isDealer, isAway] = [seat === scene.seat, seat === scene.dealer, !bot && online === false];
      const cards = isMine ? [] : (scene.hands?.[seat].flatMap((group) => group.cards) ?? []);
      const said = [
        name,
        isMine && _("you"),
        bot && _("bot"),
        isAway && _("away"),
        isDealer && _("dealer"),
        seat === scene.turn && _("playing now"),
        ...spoken,
      ].filter(Boolean);
      refill(words, [said, cards], () => [said.join(", "), cards.length > 0 && `: ${cardNames(scene, cards)}`]);
      element.dataset.seat = String(seat);
      element.classList.toggle("mine", isMine);
      element.classList.toggle("to-play", seat === scene.turn);
      element.classList.toggle("won", seat === scene.result?.winner);
      element.classList.toggle("revealed", cards.length > 0);
      refill(plate, [said, flag], () => [
        el("span", { class: "avatar" }, bot ? icon("bot") : isAway ? icon("offline") : [...name][0]?.toUpperCase()),
        el("span", { class: "plate-name" }, isAway && icon("offline"), el("bdi", {}, name)),
        el("span", { class: "plate-facts" }, facts),
        el(
          "span",
          { class: "tags" },
          isDealer && el("span", {}, _("Dealer")),
          flag && el("span", { class: "flag" }, flag),
        ),
      ]);
      const hidden = isMine || scene.hands ? 0 : scene.counts[seat];
      refill(backs, hidden, () =>
        Array.from({ length: hidden }, (_card, at) => {
          const back = face(pack, null);
          back.style.setProperty("--at", String(at - (hidden - 1) / 2));
          return back;
        }),
      );
      open.show(cards);
    },
  };
}
