/** The finished hands of this table, and the seal on each deal. */

import { el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { handRow } from "./past.js";
import { markTicket, ticket } from "./tickets.js";

/** @type {(label: string, value: string) => HTMLElement} */
const digest = (label, value) => el("div", { class: "notice" }, el("strong", {}, label), el("code", {}, value));

/**
 * Give the function that brings both sheets up to date.
 * @param {import("./device.js").Device} device
 */
export function createRecords(device) {
  /** A seal proves something only if it was seen before the hand ended, so the first one seen is kept. */
  const seen = { ...ticket(device.id)?.seals };
  let drawn = "";

  function drawSeals() {
    const { hand, seal, salt } = device.state.match;
    const earlier = Object.entries(seen).filter(([number, value]) => Number(number) !== hand || value !== seal);
    fill(
      find("#seal-now"),
      seal && digest(_("The seal of hand {hand}", { hand }), seal),
      salt
        ? digest(_("The salt that opens it"), salt)
        : el("p", { class: "help" }, _("The salt that opens it is kept secret until the hand ends.")),
      earlier.length > 0 &&
        el(
          "details",
          { class: "fold" },
          el("summary", {}, _("Seals that this device saw earlier")),
          el(
            "div",
            { class: "stack" },
            earlier.map(([number, value]) => digest(_("Hand {hand}", { hand: number }), value)),
          ),
        ),
    );
  }

  function drawHands() {
    const { match, room } = device.state;
    const rows = match.rows.map(({ winner }, index) => {
      const outcome = winner === null ? _("Drawn") : _("Won by {name}", { name: room.seats[winner].name });
      return handRow(device.id, index + 1, el("span", { class: "help" }, outcome));
    });
    const none = el("p", {}, _("When a hand is over, you can go through it move by move, or save its record."));
    fill(find("#records .sheet-body"), rows.length ? el("ul", { class: "hand-list" }, rows.reverse()) : none);
  }

  return function update() {
    const { hand, seal, salt } = device.state.match;
    const key = `${hand} ${seal} ${salt}`;
    if (key === drawn) return;
    drawn = key;
    if (seal && !salt && !seen[hand]) {
      seen[hand] = seal;
      markTicket(device.id, { seals: seen });
    }
    drawSeals();
    drawHands();
  };
}
