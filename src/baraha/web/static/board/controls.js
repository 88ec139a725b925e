/** The prompt, and rows of buttons that keep their places and their focus. */

import { el, icon } from "../dom.js";
import { cardNames, tile } from "./cards.js";
import { refill } from "./places.js";

/** @import { Action, Prompt, View } from "./types.js" */

/**
 * @param {string} name The icon, and the button's `data-tool`.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick) {
  const marks = { type: "button", class: "icon-button", "data-tool": name, "aria-label": label, title: label };
  return el("button", { ...marks, onclick }, icon(name));
}

/**
 * A button that cannot be used is not `disabled`: it keeps the focus, and a press on it gets an explanation.
 * @param {string} className
 * @param {(action: Action) => void} press
 */
export function createButtons(className, press) {
  const element = el("div", { class: className });
  /** @type {Map<string, {button: HTMLElement, action: Action}>} */
  const shown = new Map();

  return {
    element,
    /**
     * @param {View} view
     * @param {Action[]} actions
     */
    draw({ legal, marks }, actions) {
      for (const [id, { button }] of shown) {
        if (actions.some((action) => action.id === id)) continue;
        button.remove();
        shown.delete(id);
      }
      for (const action of actions) {
        const { id, label, detail, move, run, asks, key, tone } = action;
        const entry = shown.get(id) ?? { action, button: el("button", { type: "button", "data-action": id }) };
        const { button } = Object.assign(entry, { action });
        if (!shown.has(id)) {
          button.addEventListener("click", () => press(entry.action));
          if (key) button.setAttribute("aria-keyshortcuts", key);
          element.append(button);
          shown.set(id, entry);
        }
        button.className = `act ${tone ?? ""} ${move && marks.moves?.includes(move) ? "pointed" : ""}`;
        button.setAttribute("aria-disabled", String(!run && !asks && !legal.includes(move ?? "")));
        refill(button, [label, detail], () => [el("span", {}, label), " ", detail && el("small", {}, detail)]);
      }
    },
  };
}

/**
 * @param {string} pack
 * @param {HTMLElement[]} buttons
 */
export function createPrompt(pack, ...buttons) {
  const words = el("p", { class: "prompt-words" });
  const tiles = el("span", { class: "prompt-cards", role: "img" });
  const element = el("div", { class: "prompt" }, el("div", {}, words, tiles, buttons));
  return {
    element,
    /**
     * @param {View} view
     * @param {Prompt} prompt
     * @param {"" | "turn" | "said"} tone
     */
    draw({ scene }, { text, note, warning, cards = [] }, tone) {
      element.dataset.tone = tone;
      refill(words, [text, note, warning], () => [
        warning ? el("small", { class: "warning" }, warning) : note && el("small", {}, note),
        " ",
        el("strong", {}, text),
      ]);
      refill(tiles, cards, () => cards.map((card) => tile(pack, card)));
      tiles.hidden = !cards.length;
      tiles.setAttribute("aria-label", cardNames(scene, cards));
    },
  };
}
