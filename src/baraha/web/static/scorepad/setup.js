/** The fields of a pad's set-up: names, first dealer, length and house rules. */

import { el, fill, find } from "../dom.js";
import { houseRules } from "../house-rules.js";
import { _ } from "../i18n.js";

/** @import { Setup } from "./types.js" */

const LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 40, 50, 100];

/**
 * @param {HTMLFormElement} form
 * @param {boolean} isNew Whether the number of players may still change, and the dealer be drawn.
 */
export function setupFields(form, isNew) {
  const dealer = /** @type {HTMLSelectElement} */ (find("#first-dealer", form));
  const length = /** @type {HTMLSelectElement} */ (find("#length", form));
  const boxes = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("[data-rules]")]);
  const folds = new Map(boxes.map((box) => [box.dataset.rules, houseRules(find("details", box))]));
  const inputs = () => [...find("#names", form).querySelectorAll("input")];
  const box = () => find(`[data-rules=${game}]`, form);
  /** The house rule for the number of players, which the names settle here. */
  const players = () => /** @type {HTMLSelectElement | null} */ (box().querySelector("[data-option=players]"));
  let game = "";
  let isLengthChosen = !isNew;

  function describe() {
    const names = inputs().map((input) => input.value.trim() || input.placeholder);
    const chosen = dealer.value;
    fill(
      dealer,
      isNew && el("option", { value: "" }, _("Draw lots")),
      names.map((name, seat) => el("option", { value: seat, selected: String(seat) === chosen }, name)),
    );
    const hasPartners = box().querySelector("[data-option=partners]:checked");
    const [first, second, third, fourth] = names;
    find("#seating", form).textContent = hasPartners
      ? _("{first} and {third} play against {second} and {fourth}.", { first, second, third, fourth })
      : "";
  }

  /** @param {string[]} names */
  function seat(names) {
    const allowed = [...(players()?.options ?? [])].map((option) => Number(option.value));
    const [least, most] = allowed.length ? [Math.min(...allowed), Math.max(...allowed)] : [4, 4];
    const count = Math.min(most, Math.max(least, names.length));
    const fields = Array.from({ length: count }, (_each, place) => {
      const label = _("Player {number}", { number: place + 1 });
      const hints = { autocomplete: "off", autocapitalize: "words", enterkeyhint: "next" };
      return el("input", { value: names[place], placeholder: label, "aria-label": label, ...hints });
    });
    fill(find("#names", form), fields);
    find("#more-players", form).hidden = !isNew || least === most;
    find("#add-player", form).toggleAttribute("disabled", count === most);
    find("#drop-player", form).toggleAttribute("disabled", count === least);
    players()?.closest(".rule")?.toggleAttribute("hidden", true);
    folds.get(game)?.write({ players: count });
    if (!isLengthChosen) length.value = players() ? String(count) : (box().dataset.hands ?? "");
    describe();
  }

  const typed = () => inputs().map((input) => input.value);
  form.addEventListener("change", ({ target }) => {
    isLengthChosen ||= target === length;
    if (target instanceof Element && target.closest("[data-rules]")) describe();
  });
  find("#names", form).addEventListener("input", describe);
  find("#names", form).addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // the phone's "next" key must not start the pad
    (inputs()[inputs().indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1] ?? dealer).focus();
  });
  find("#add-player", form).addEventListener("click", () => {
    seat([...typed(), ""]);
    inputs().at(-1)?.focus();
  });
  find("#drop-player", form).addEventListener("click", () => seat(typed().slice(0, -1)));

  return {
    /** @param {Partial<Setup> & {game: string}} setup Whatever it leaves out stays as it is. */
    write(setup) {
      game = setup.game;
      for (const each of boxes) {
        each.hidden = each.dataset.rules !== game;
        for (const control of each.querySelectorAll("input, select")) control.toggleAttribute("disabled", each.hidden);
      }
      if (setup.options) folds.get(game)?.write(setup.options);
      if (!isNew || !length.length) {
        const lengths = [...new Set([...LENGTHS, setup.hands ?? 1])].sort((a, b) => a - b);
        const choices = lengths.map((hands) => el("option", { selected: hands === setup.hands }, hands));
        fill(length, el("option", { value: "" }, _("No set end")), choices);
      }
      seat(setup.names ?? typed());
      if (!isNew) dealer.value = String(setup.dealer);
      this.refuse("");
    },

    /** @returns {Setup | null} Null when a house rule cannot be read, which the player has then been shown. */
    read() {
      const options = folds.get(game)?.read();
      const number = (/** @type {HTMLSelectElement} */ select) => (select.value ? Number(select.value) : null);
      const names = inputs().map((input) => input.value.trim() || input.placeholder);
      return options ? { game, names, options, hands: number(length), dealer: number(dealer) } : null;
    },

    /** @param {string} message */
    refuse(message) {
      find("#setup-problem", form).textContent = message;
      if (message) find("#setup-problem", form).scrollIntoView({ block: "nearest" });
    },
  };
}
