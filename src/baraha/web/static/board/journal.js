/** The moves of the hand: written down for the eye, and read out for a screen reader. */

import { el, fill } from "../dom.js";
import { _ } from "../i18n.js";
import { tile } from "./cards.js";

/** @import { Beat } from "./types.js" */

const ANNOUNCED = 12;

/** @param {string} pack */
export function createJournal(pack) {
  /** @type {Beat[]} */
  const beats = [];
  const list = el("ol", { class: "move-log", reversed: true });
  const speaker = el("div", { class: "visually-hidden", role: "log", "aria-label": _("Announcements") });
  const scroller = el("div", { tabindex: 0, role: "group", "aria-label": _("Moves, newest first") }, list);
  const panel = el("div", { class: "journal" }, el("h2", {}, _("Moves")), scroller);

  /** @param {Beat} beat */
  const line = ({ kind, text, card }) =>
    el("li", { "data-kind": kind }, el("span", {}, text), card && tile(pack, card));

  return {
    beats,
    panel,
    speaker,
    /** @param {Beat[]} more */
    add(more) {
      beats.push(...more);
      list.prepend(...more.map(line).reverse());
    },
    clear() {
      beats.length = 0;
      fill(list);
      fill(speaker);
    },
    /** @param {string} text */
    announce(text) {
      speaker.append(el("p", {}, text));
      if (speaker.children.length > ANNOUNCED) speaker.firstChild?.remove();
    },
    /** The log for a sheet, on screens too small for the panel. */
    copy() {
      if (!beats.length) return el("p", {}, _("Nobody has moved yet."));
      return el("ol", { class: "move-log", reversed: true, tabindex: 0 }, beats.map(line).reverse());
    },
  };
}
