/** The player's own cards: one button for each, kept from frame to frame so that focus and selection last. */

import { el, fill } from "../dom.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { arrange, measure } from "./arrange.js";
import { cardName, face, rankOf, suitOf, TALL, watchSize } from "./cards.js";
import { allowDragging } from "./drag.js";
import { deal, shake, slide } from "./motion.js";

/** @import { Card, Group, Table, View } from "./types.js" */
/** @typedef {{card: Card, button: HTMLElement, group: Group, born: number, x: number, y: number}} Held */

/**
 * Put children in order with the fewest moves, since a card that is moved has its whole picture built again.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
function reorder(parent, wanted) {
  /** @type {Element[][]} For each child, the longest chain that ends with it and is in order already. */
  const chains = [];
  const longest = (/** @type {Element[][]} */ among) => among.reduce((a, b) => (b.length > a.length ? b : a), []);
  for (const child of parent.children) {
    const before = chains.filter((chain) => wanted.indexOf(chain[chain.length - 1]) < wanted.indexOf(child));
    chains.push([...longest(before), child]);
  }
  const staying = longest(chains);
  wanted.forEach((child, at) => {
    if (!staying.includes(child)) at ? wanted[at - 1].after(child) : parent.prepend(child);
  });
}

/**
 * Narrow the letters of any label that is longer than its cards are wide.
 * @param {HTMLElement[]} labels
 */
function squeeze(labels) {
  const measured = labels.map((label) => ({ label, room: label.clientWidth, need: label.scrollWidth }));
  for (const { label, room, need } of measured) {
    if (need > room) Object.assign(label.style, { width: `${need + 2}px`, scale: `${room / (need + 2)} 1` });
  }
}

/**
 * @param {Table} table
 * @param {object} on
 * @param {(card: Card) => boolean} on.pick Whether a tapped card may be selected; if not, it says why.
 * @param {(card: Card) => void} on.confirm
 * @param {(text?: string) => void} on.change The selection or the order has changed.
 */
export function createHand(table, on) {
  const labels = el("div", { class: "run-labels", "aria-hidden": "true" });
  const cards = el("div", { role: "toolbar", "aria-label": _("Your cards") });
  const element = el("div", { class: "own-hand" }, labels, cards);
  const sortKey = `sort.${table.pack}`;
  /** @type {Held[]} */
  let held = [];
  /** @type {Held | undefined} */
  let selected;
  /** @type {Held | undefined} The card that Tab reaches. */
  let current;
  /** @type {View} */
  let view;
  let isDealing = false;
  /** @type {Animation[]} */
  let dealt = [];
  let sort = recall(sortKey, table.sorts[0]);
  let [width, height, size, births, shape] = [0, 0, 0, 0, ""];

  /** @param {EventTarget | null} target */
  const heldAt = (target) => held.find(({ button }) => button.contains(/** @type {Node} */ (target)));
  /** @param {Card} card */
  const copyOf = (card) =>
    selected?.card === card ? selected : held.filter((one) => one.card === card).sort((a, b) => b.born - a.born)[0];

  /** Keep the buttons of the cards that stay. Of two copies, the one that was picked is the one that goes. */
  function reconcile() {
    const wanted = view.scene.groups.flatMap((group) => group.cards.map((card) => ({ card, group })));
    const pool = held.filter((one) => one !== selected);
    const needed = wanted.filter(({ card }) => card === selected?.card).length;
    if (selected && pool.filter(({ card }) => card === selected?.card).length < needed) {
      pool.splice(held.indexOf(selected), 0, selected);
    }
    const grouped = wanted.map(({ card, group }) => {
      const at = pool.findIndex((one) => one.card === card);
      if (at >= 0) return Object.assign(pool.splice(at, 1)[0], { group });
      const button = el("button", { type: "button", class: "held", "data-card": card }, face(table.pack, card));
      return { card, button, group, born: ++births, x: Number.NaN, y: 0 };
    });
    for (const one of held) if (!grouped.includes(one)) one.button.remove();
    if (selected && (!grouped.includes(selected) || selected.group.laid)) selected = undefined;
    const place = current ? held.indexOf(current) : 0;
    held = ordered(grouped);
    if (!current || !held.includes(current)) current = held[Math.min(place, held.length - 1)];
  }

  /** @param {Held[]} grouped */
  function ordered(grouped) {
    const ranks = table.ranks(view.scene);
    const rank = (/** @type {Held} */ { card }) => ranks.indexOf(rankOf(card));
    const suit = (/** @type {Held} */ { card }) => table.suits.indexOf(suitOf(card));
    /** @type {Record<string, (one: Held) => number>} */
    const keys = {
      suit: (one) => suit(one) * 20 + rank(one),
      rank: (one) => rank(one) * 20 + suit(one),
      own: (one) => (held.includes(one) ? held.indexOf(one) : held.length),
    };
    const key = (/** @type {Held} */ one) => (one.group.laid ? -1 : (keys[sort]?.(one) ?? 0));
    return grouped.sort((a, b) => key(a) - key(b));
  }

  /** @param {Held} one */
  function runOf({ card, group }) {
    if (sort === "groups" || group.laid) return group;
    return sort === "suit" ? suitOf(card) : "";
  }

  function layOut() {
    const runs = held.map((one) => held.findIndex((other) => runOf(other) === runOf(one)));
    const now = `${width} ${height} ${runs} ${held.map(({ born, group }) => `${born}${group.label}${group.laid}`)}${sort}`;
    if (now === shape) return;
    shape = now;
    reorder(
      cards,
      held.map(({ button }) => button),
    );
    if (!width) return;
    const box = measure(width, height, table.most(view.scene), table.sorts.includes("groups"));
    const layout = arrange(runs, box);
    const resized = size !== box.size;
    size = box.size;
    element.style.setProperty("--card", `${size}px`);
    element.style.setProperty("--tall", `${box.tall}px`);
    element.style.setProperty("--lift", `${box.lift}px`);
    held.forEach((one, at) => {
      const { x, y } = layout.places[at];
      Object.assign(one.button.style, { left: `${x}px`, top: `${y}px` });
      if (!resized && !Number.isNaN(one.x)) slide(one.button, one.x - x, one.y - y);
      Object.assign(one, { x, y });
    });
    const made = layout.labels.map(({ run, x, y, width }) => {
      const { group } = held[run];
      if (runOf(held[run]) !== group) return null;
      const text = group.laid ? _("Laid secret") : group.label;
      const label = el("span", { "data-complete": Boolean(group.complete) }, text);
      Object.assign(label.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
      return label;
    });
    fill(labels, made);
    squeeze(made.filter((label) => label !== null));
  }

  function mark() {
    const { scene, marks } = view;
    for (const one of held) {
      const { button, card, group } = one;
      const use = group.laid ? { moves: [], note: _("Laid secret") } : table.use(view, card);
      const isNew = "received" in scene && scene.received === card && scene.turn === scene.seat && one.born === births;
      // Only one copy of a card can be played, and the selected one is the one that goes.
      const meant = use.moves.slice(selected?.card === card && selected !== one ? 1 : 0);
      const pointed = marks.cards?.includes(card) || meant.some((move) => marks.moves?.includes(move));
      const words = [cardName(scene, card), !group.laid && group.label, isNew && _("new"), use.note];
      button.setAttribute("aria-label", words.filter(Boolean).join(", "));
      button.setAttribute("aria-pressed", String(one === selected));
      button.tabIndex = one === current ? 0 : -1;
      button.dataset.badge = use.badge ?? (isNew ? _("new") : "");
      const playable = use.moves.some((move) => view.legal.includes(move));
      const flags = { playable, pointed, lifted: use.lifted, dimmed: use.dimmed, laid: group.laid };
      for (const [name, value] of Object.entries(flags)) button.classList.toggle(name, Boolean(value));
    }
  }

  /**
   * @param {Held} one
   * @param {number} to
   */
  function move(one, to) {
    if (one.group.laid || to < 0 || to >= held.length || held[to] === one) return;
    held.splice(held.indexOf(one), 1);
    held.splice(to, 0, one);
    sort = "own";
    on.change(_("Arranged by hand. The sort button puts the cards back in order."));
  }

  /** @param {Held} one */
  function tap(one) {
    current = one;
    if (one.group.laid) {
      shake(one.button);
      return on.change(_("A laid secret stays as it is."));
    }
    if (one === selected) selected = undefined;
    else if (on.pick(one.card)) selected = one;
    else {
      selected = undefined;
      shake(one.button);
    }
    on.change();
  }

  cards.addEventListener("click", ({ target }) => {
    const one = heldAt(target);
    if (one) tap(one);
  });

  cards.addEventListener("keydown", (event) => {
    const one = heldAt(event.target);
    if (!one || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = held.indexOf(one);
    const around = [...held.slice(at + 1), ...held.slice(0, at + 1)];
    const ArrowUp = held.indexOf(around.find(({ button }) => button.matches('.lifted, [data-badge="★"]')) ?? one);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp, Home: 0, End: held.length - 1 }[event.key];
    if (to !== undefined && event.shiftKey) move(one, to);
    else if (to !== undefined) focus(held[(to + held.length) % held.length]);
    else if (event.key === "Enter" && one === selected) event.repeat || on.confirm(one.card);
    else if (event.key === "Escape" && selected) tap(selected);
    else return;
    event.preventDefault();
  });

  allowDragging(cards, ".held:not(.laid)", (button, dx, dy) => {
    const one = heldAt(button);
    if (!one) return;
    const [x, y] = [one.x + dx, one.y + dy];
    if (y < -size * TALL * 0.75) {
      selected = current = one;
      on.change();
      return on.confirm(one.card);
    }
    const away = (/** @type {Held} */ other) => Math.hypot(other.x - x, other.y - y);
    const nearest = [...held].sort((a, b) => away(a) - away(b))[0];
    if (nearest === one) return tap(one);
    Object.assign(one, { x, y });
    shape = "";
    move(one, held.indexOf(nearest));
  });

  watchSize(element, (...box) => {
    [width, height] = box;
    size = 0;
    if (view) layOut();
    dealWhenPlaced();
  });

  function dealWhenPlaced() {
    if (!isDealing || !width) return;
    isDealing = false;
    deal(
      held.map(({ button }) => button),
      table.element,
      labels,
    );
    dealt = element.getAnimations({ subtree: true });
  }

  // A finger lands the deal at once, so that its tap finds a card there.
  element.addEventListener("pointerdown", () => {
    for (const flight of dealt.splice(0)) flight.finish();
  });

  /** @param {Held | undefined} one */
  function focus(one = current) {
    if (current) current.button.tabIndex = -1;
    current = one;
    if (!one) return false;
    one.button.tabIndex = 0;
    one.button.focus({ preventScroll: true });
    return true;
  }

  return {
    element,
    focus: () => focus(),
    selected: () => selected?.card ?? null,
    deal() {
      isDealing = true;
      dealWhenPlaced();
    },
    /** @param {Card} card */
    button: (card) => copyOf(card)?.button ?? null,

    /** @param {View} next */
    draw(next) {
      const focused = heldAt(document.activeElement);
      view = next;
      reconcile();
      layOut();
      mark();
      if (focused && document.activeElement !== focused.button) focus(held.includes(focused) ? focused : current);
    },

    /** @param {Card | null} card Of several copies, the one in the loosest group is selected. */
    select(card) {
      const loosest = view.scene.groups.filter((group) => card && group.cards.includes(card)).pop();
      selected = held.find((one) => one.card === card && one.group === loosest);
      current = selected ?? current;
    },

    /** Forget the cards, as for a new deal or another player. */
    clear() {
      fill(cards);
      held = [];
      selected = current = undefined;
      sort = recall(sortKey, table.sorts[0]);
    },

    nextSort() {
      sort = table.sorts[(table.sorts.indexOf(sort) + 1) % table.sorts.length];
      remember(sortKey, sort);
      const said = { groups: _("Grouped into combinations."), suit: _("Sorted by suit."), rank: _("Sorted by rank.") };
      on.change(`${Reflect.get(said, sort)} ${_("Drag a card to place it yourself.")}`);
    },
  };
}
