/** Pictures and names of cards, and trays that show any number of them as large as fits. */

import { el, fill, sprite } from "../dom.js";

/** @import { Card, Group, Scene } from "./types.js" */

/** A card's height over its width. */
export const TALL = 1.5;
/** The part of a card's width that holds its index, and so must stay uncovered. */
export const INDEX = 0.38;
/** Below this width a whole card is harder to read than a tile. */
export const SMALLEST_FACE = 46;

const TILE_TALL = 1.6;
const ROW_SHOWN = 0.68;

/** @param {Card} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {Card} card */
export const suitOf = (card) => card.slice(-1);

/**
 * @param {Scene} scene
 * @param {Card} card
 */
export function cardName({ words }, card) {
  return words.pattern.replace("{rank}", words.ranks[rankOf(card)]).replace("{suit}", words.suits[suitOf(card)]);
}

/**
 * @param {Scene} scene
 * @param {Card[]} cards
 */
export function cardNames(scene, cards) {
  return cards.map((card) => cardName(scene, card)).join(", ");
}

/**
 * A whole card, or its back for null. The CSS variable `--card` is its width.
 * @param {string} pack
 * @param {Card | null} card
 */
export function face(pack, card) {
  if (!card) return el("span", { class: "face back" });
  return el("span", { class: "face", "data-card": card }, sprite(pack, `card-${card}`, ""));
}

/**
 * A card's rank and suit alone, for where a whole card would be too small.
 * @param {string} pack
 * @param {Card} card
 */
export function tile(pack, card) {
  const marks = { class: "tile", "data-card": card, "data-suit": `${pack}-${suitOf(card)}`, "aria-hidden": "true" };
  return el("span", marks, el("b", {}, rankOf(card)), sprite(pack, `suit-${suitOf(card)}`, ""));
}

/**
 * Groups of overlapping cards, each above its label.
 * @param {string} pack
 * @param {Scene} scene
 * @param {Group[]} groups
 */
export function melds(pack, scene, groups) {
  const meld = (/** @type {Group} */ { cards, label, complete }) =>
    el(
      "div",
      { class: "meld", "data-complete": Boolean(complete) },
      el(
        "div",
        { role: "img", "aria-label": cardNames(scene, cards) },
        cards.map((card) => face(pack, card)),
      ),
      label ? el("small", {}, label) : null,
    );
  return el("div", { class: "melds" }, groups.map(meld));
}

/**
 * Call `resized` with an element's size whenever it changes, so that drawing never has to measure.
 * @param {Element} element
 * @param {(width: number, height: number) => void} resized
 */
export function watchSize(element, resized) {
  new ResizeObserver(([{ contentRect }]) => resized(contentRect.width, contentRect.height)).observe(element);
}

/**
 * The largest whole cards, or else tiles, of which `count` fit in a box.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 */
function fit(count, width, height, largest) {
  for (let size = Math.floor(Math.min(height / TALL, width, largest)); size >= SMALLEST_FACE; size -= 2) {
    const rows = Math.ceil(count / (Math.floor((width - size) / (size * INDEX)) + 1));
    const columns = Math.ceil(count / rows);
    const down = size * ROW_SHOWN;
    if (size * TALL + (rows - 1) * down > height) continue;
    const across = Math.min(size * 0.62, (width - size) / Math.max(1, columns - 1));
    return { make: face, size, columns, across, down };
  }
  for (let size = Math.min(28, largest); ; size--) {
    const rows = Math.ceil(count / Math.max(1, Math.floor((width + 2) / (size + 2))));
    const columns = Math.ceil(count / rows);
    const down = size * TILE_TALL + 2;
    if (size <= 8 || rows * down - 2 <= height) {
      return { make: tile, size, columns, across: size + 2, down };
    }
  }
}

/**
 * A box whose size comes from the style sheet, whatever it holds.
 * @param {string} pack
 * @param {string} className
 */
export function createTray(pack, className) {
  const element = el("span", { class: `tray ${className}` });
  /** @type {Card[]} */
  let cards = [];
  let [width, height, largest] = [0, 0, 0];

  function draw() {
    if (!width || !cards.length) return fill(element);
    const { make, size, columns, across, down } = fit(cards.length, width, height, largest);
    const left = (width - size - (columns - 1) * across) / 2;
    element.style.setProperty("--card", `${size}px`);
    while (element.children.length > cards.length) element.lastChild?.remove();
    cards.forEach((card, index) => {
      let shown = /** @type {HTMLElement | undefined} */ (element.children[index]);
      if (shown?.dataset.card !== card || shown.matches(".tile") !== (make === tile)) {
        const made = make(pack, card);
        shown ? shown.replaceWith(made) : element.append(made);
        shown = made;
      }
      shown.style.left = `${left + (index % columns) * across}px`;
      shown.style.top = `${Math.floor(index / columns) * down}px`;
    });
  }

  watchSize(element, (...size) => {
    [width, height] = size;
    largest = Number(getComputedStyle(element).getPropertyValue("--largest"));
    draw();
  });
  return {
    element,
    /** @param {Card[]} next */
    show(next) {
      if (next.join() === cards.join()) return;
      cards = next;
      draw();
    },
  };
}
