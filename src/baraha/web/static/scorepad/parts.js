/** Small pieces of the pad's page and its entry form. */

import { el, icon, sprite } from "../dom.js";
import { _ } from "../i18n.js";

/**
 * Money is signed and coloured. Penalty points are plain.
 * @param {import("./types.js").Sheet} sheet
 * @param {import("./types.js").Amount} amount
 */
export function score({ payments }, { value, text }) {
  const tone = payments && value ? (value > 0 ? "up" : "down") : "";
  return el("b", { class: `amount ${tone}` }, tone === "up" ? `+${text}` : text);
}

/** @param {string} card */
export function picture(card) {
  return sprite("spanish", `card-${card}`, "card-art");
}

/**
 * A card's name, which the picture of the pack carries in the player's language.
 * @param {string} card
 */
export function cardName(card) {
  return document.querySelector(`.picker-pack [data-card="${card}"]`)?.getAttribute("aria-label") ?? card;
}

/**
 * A player's count of secrets or passes, between a minus and a plus.
 * @param {import("./types.js").Sheet} sheet
 * @param {number} seat
 * @param {(step: number) => void} onStep
 */
export function stepper({ setup, most_noted }, seat, onStep) {
  const name = setup.names[seat];
  const labels =
    setup.game === "cuajo"
      ? [_("One secret fewer for {name}", { name }), _("{name} laid a secret", { name })]
      : [_("One pass fewer for {name}", { name }), _("{name} passed", { name })];
  const [less, more] = [-1, 1].map((step, place) => {
    const onclick = () => button.getAttribute("aria-disabled") === "true" || onStep(step);
    const attributes = { type: "button", class: "icon-button", "aria-label": labels[place], onclick };
    /** @type {HTMLButtonElement} */
    const button = el("button", attributes, icon(place ? "plus" : "minus"));
    return button;
  });
  const count = el("output", {});
  return {
    element: el("span", { class: "stepper" }, less, count, more),
    /** @param {number} value */
    show(value) {
      if (count.value !== String(value)) count.value = String(value);
      count.classList.toggle("some", value > 0);
      less.setAttribute("aria-disabled", String(value <= 0));
      more.setAttribute("aria-disabled", String(value >= most_noted));
    },
  };
}
