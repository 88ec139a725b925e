/** Tapping a win in on a picture of the pack: the sixteen cards, then the bounit, the sowee and any extra draws. */

import { el, fill, find, toast } from "../dom.js";
import { _ } from "../i18n.js";
import { cardsOf } from "./draft.js";
import { cardName, picture } from "./parts.js";

/** @import { Win } from "./types.js" */
/** @typedef {"cards" | "bounit" | "sowee" | "extra"} Target */

const HAND = 16;
const COPIES = 4;

/**
 * @param {Win} win
 * @returns {Target | undefined} The first part that is still missing.
 */
export function missingPart({ cards, bounit, sowee }) {
  return cardsOf(cards).length < HAND ? "cards" : !bounit ? "bounit" : !sowee ? "sowee" : undefined;
}

/** @param {(isComplete: boolean) => void} changed Told whether that tap gave the last missing part. */
export function picker(changed) {
  const pack = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".picker-pack button")]);
  const order = pack.map((button) => button.dataset.card ?? "");
  const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-target]")]);
  /** @type {Target} */
  let target = "cards";
  /** @type {Win} */
  let win;
  let extraDraws = 0;
  let trayShows = "";

  const trayPart = () => (target === "extra" ? "extra" : "cards");
  const copies = (/** @type {string} */ text, /** @type {string} */ card) =>
    cardsOf(text).filter((each) => each === card).length;

  /** @param {string} card Why it cannot be tapped now, if it cannot. */
  function bar(card) {
    if (target === "bounit") return copies(win.cards, card) ? "" : _("The bounit is one of the winner's cards.");
    if (target === "cards" && cardsOf(win.cards).length >= HAND) {
      return _("That is sixteen already. Tap a card above to take it back.");
    }
    if (target === "extra" && cardsOf(win.extra).length >= extraDraws) return _("The rules allow no more extra draws.");
    const seen = `${win.cards} ${win.extra} ${target === "sowee" ? "" : win.sowee}`;
    return copies(seen, card) < COPIES ? "" : _("All four copies of that card are used.");
  }

  /** @param {string} card */
  function put(card) {
    if (bar(card)) return toast(bar(card));
    const wasMissing = missingPart(win);
    win[target] = target === "cards" || target === "extra" ? `${win[target]} ${card}`.trim() : card;
    if (target !== "extra") target = missingPart(win) ?? target;
    changed(Boolean(wasMissing) && !missingPart(win));
  }

  /** @param {number} place */
  function tapTray(place) {
    const part = trayPart();
    const cards = cardsOf(win[part]);
    if (target === "bounit") return put(cards[place]);
    const [card] = cards.splice(place, 1);
    win[part] = cards.join(" ");
    if (part === "cards") {
      if (win.bounit === card && !cards.includes(card)) win.bounit = "";
      win.secrets = cardsOf(win.secrets)
        .filter((each) => each !== card)
        .join(" ");
    }
    target = part;
    changed(false);
    pack[order.indexOf(card)].focus({ preventScroll: true });
  }

  function drawTray() {
    const cards = cardsOf(win[trayPart()]);
    const size = Math.max(cards.length, target === "extra" ? extraDraws : HAND);
    const shows = JSON.stringify([cards, size, target, win.bounit]);
    if (shows === trayShows) return;
    trayShows = shows;
    const bounit = target === "extra" ? -1 : cards.lastIndexOf(win.bounit);
    const slots = Array.from({ length: size }, (_each, place) => {
      if (place >= cards.length) return el("span", {});
      const card = cardName(cards[place]);
      const label = target === "bounit" ? card : _("Take back the {card}", { card });
      const onclick = () => tapTray(place);
      const attributes = { type: "button", class: place === bounit && "chosen", "aria-label": label, onclick };
      return el("button", attributes, picture(cards[place]));
    });
    fill(find("#tray"), slots);
  }

  function draw() {
    const count = cardsOf(win.cards).length;
    const summaries = { cards: `${count}/${HAND}`, bounit: "?", sowee: "?", extra: cardsOf(win.extra).length };
    for (const tab of tabs) {
      const part = /** @type {Target} */ (tab.dataset.target);
      const card = part === "bounit" || part === "sowee" ? win[part] : "";
      const named = card && [picture(card), el("span", { class: "visually-hidden" }, cardName(card))];
      tab.hidden = part === "extra" && !extraDraws;
      tab.setAttribute("aria-pressed", String(part === target));
      fill(find("b", tab), named || summaries[part]);
    }
    pack.forEach((button, place) => {
      const card = order[place];
      const many = target === "cards" || target === "extra" ? copies(win[target], card) : 0;
      button.setAttribute("aria-disabled", String(Boolean(bar(card))));
      button.classList.toggle("chosen", (target === "bounit" || target === "sowee") && win[target] === card);
      if (many) button.dataset.copies = String(many);
      else delete button.dataset.copies;
    });
    const prompt = {
      cards: count < HAND ? _("Tap all 16 cards, laid secrets too.") : _("Tap a card above to take it back."),
      bounit: _("Tap the bounit: the winning card."),
      sowee: _("Tap the sowee: the turned-up card."),
      extra: _("Tap the extra draws, in order."),
    }[target];
    if (find("#prompt").textContent !== prompt) find("#prompt").textContent = prompt;
    drawTray();
  }

  /** @param {Target} next */
  function aim(next) {
    target = next;
    draw();
  }

  for (const [place, button] of pack.entries()) button.addEventListener("click", () => put(order[place]));
  for (const tab of tabs) tab.addEventListener("click", () => aim(/** @type {Target} */ (tab.dataset.target)));

  return {
    aim,
    /** @param {Win} opened */
    open(opened) {
      target = missingPart(opened) ?? "cards";
    },
    /**
     * @param {Win} shown Changed in place by every tap.
     * @param {number} mostExtra
     */
    draw(shown, mostExtra) {
      [win, extraDraws] = [shown, mostExtra];
      if (target === "extra" && !extraDraws) target = "cards";
      draw();
    },
  };
}
