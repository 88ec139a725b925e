/** Everything that moves. The table is always drawn in its final state first, so none of this is needed to play. */

import { el } from "../dom.js";
import { face, TALL } from "./cards.js";
import { isStill, pace } from "./settings.js";

/** @import { Flight } from "./types.js" */

const EASE = "cubic-bezier(0.25, 0.7, 0.25, 1)";
const duration = () => 200 + 180 * Math.min(1, pace());

/**
 * Glide an element to where it now is, from `dx` and `dy` away.
 * @param {Element} element
 * @param {number} dx
 * @param {number} dy
 * @param {number} [delay]
 */
export function slide(element, dx, dy, delay = 0) {
  if (isStill() || Math.hypot(dx, dy) < 1) return;
  const from = { transform: `translate(${dx}px, ${dy}px)`, opacity: delay ? 0 : 1, offset: 0 };
  element.animate([from], { duration: duration(), easing: EASE, delay, fill: "backwards" });
}

/** @param {Element} element */
export function shake(element) {
  if (!isStill()) element.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 260);
}

/**
 * Deal cards out of the middle of `source`.
 * @param {Element[]} cards
 * @param {Element} source
 * @param {Element} labels They appear once the cards have landed.
 */
export function deal(cards, source, labels) {
  if (isStill()) return;
  labels.animate({ opacity: [0, 0, 0, 1] }, 900);
  const from = middle(source);
  cards.map(middle).forEach(({ x, y }, at) => {
    slide(cards[at], from.x - x, from.y - y, 1 + at * 28);
  });
}

/**
 * The middle of an element, and the width of a card that would lie there.
 * @param {Element} element
 */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: Math.min(width, height / TALL) };
}

/**
 * Note where cards are about to leave from. Call what this returns once the table is drawn anew, and they fly.
 * @param {HTMLElement} sky The layer over the board.
 * @param {string} pack
 * @param {() => Flight[]} flights
 */
export function takeOff(sky, pack, flights) {
  const leaving = isStill()
    ? []
    : flights().map((flight) => ({ ...flight, start: flight.from && middle(flight.from) }));
  return () => {
    if (!leaving.length) return;
    const origin = sky.getBoundingClientRect();
    for (const { card, start, to } of leaving) {
      const target = to();
      const end = target && middle(target);
      if (!start?.size || !end?.size || !target) continue;
      const size = Math.max(start.size, end.size, 40);
      const at = (/** @type {typeof start} */ spot) =>
        `translate(${spot.x - origin.x - size / 2}px, ${spot.y - origin.y - (size * TALL) / 2}px) scale(${spot.size / size})`;
      const ghost = face(pack, card);
      const timing = { duration: duration(), easing: EASE };
      const lands = target.hasAttribute("data-card");
      ghost.style.setProperty("--card", `${size}px`);
      sky.append(ghost);
      const flight = ghost.animate(
        { transform: [at(start), at(end)], opacity: lands ? [1, 1] : [1, 1, 1, 0.3] },
        timing,
      );
      flight.onfinish = flight.oncancel = () => ghost.remove();
      if (lands) target.animate({ opacity: [0, 0] }, timing);
    }
  };
}

/**
 * A word called out at the table: a bubble at the player's place, or a banner across the cloth.
 * @param {HTMLElement} parent
 * @param {string} word
 * @param {string} [name] Who calls it; given only for a banner.
 */
export function callOut(parent, word, name) {
  const kind = name ? "shout" : "murmur";
  const call = el("span", { class: kind, "aria-hidden": "true" }, name && el("small", {}, name), word);
  parent.querySelector(`:scope > .${kind}`)?.remove();
  parent.append(call);
  setTimeout(() => call.remove(), 1400 * Math.max(0.5, pace()));
}
