/** How this player likes the board, and the form that changes it. */

import { el } from "../dom.js";
import { _ } from "../i18n.js";
import { setPreference } from "../preferences.js";
import { recall, remember } from "../storage.js";

/** @type {Record<string, number>} What each pace multiplies the pauses by. */
const PACES = { relaxed: 1.7, normal: 1, quick: 0.5, instant: 0 };
const systemStill = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{pace: string, sound: boolean, fourColours: boolean, still: boolean | null}} */
export const settings = { pace: "normal", sound: true, fourColours: false, still: null, ...recall("board", {}) };

export const pace = () => PACES[settings.pace] ?? 1;
export const isStill = () => settings.still ?? systemStill.matches;

/**
 * @param {string} name
 * @param {string} legend
 * @param {Record<string, string>} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function segmented(name, legend, choices, chosen, choose) {
  const labels = Object.entries(choices).map(([value, label]) => {
    const input = el("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) });
    return el("label", {}, input, el("span", {}, label));
  });
  return el("fieldset", { class: "field" }, el("legend", {}, legend), el("div", { class: "segmented" }, labels));
}

/**
 * @param {string} label
 * @param {string} help
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
function toggle(label, help, checked, choose) {
  const input = el("input", { type: "checkbox", role: "switch", checked, onchange: () => choose(input.checked) });
  return el("label", { class: "switch" }, el("span", {}, label, el("span", { class: "help" }, help)), input);
}

/**
 * @param {string} pack
 * @param {string[][]} shortcuts Pairs of a letter and what it does.
 * @param {() => void} changed
 */
export function settingsForm(pack, shortcuts, changed) {
  /** @param {Partial<typeof settings>} changes */
  function save(changes) {
    remember("board", Object.assign(settings, changes));
    changed();
  }
  const paces = { relaxed: _("Relaxed"), normal: _("Normal"), quick: _("Quick"), instant: _("Instant") };
  const themes = { "": _("Automatic"), light: _("Light"), dark: _("Dark") };
  const theme = document.documentElement.dataset.theme ?? "";
  const tableNames = document.cookie.split("; ").includes("card_names=table");
  const keys = [
    ["← →", _("Go from card to card")],
    ["↑", _("Go to the next raised or starred card")],
    ["Enter", _("Select a card; press again to play it")],
    ["Shift ← →", _("Move a card within your hand")],
    ...shortcuts,
  ];
  return [
    segmented("board-pace", _("Pace of play"), paces, settings.pace, (pace) => save({ pace })),
    toggle(_("Sound"), _("Quiet card sounds, and a chime on your turn."), settings.sound, (sound) => save({ sound })),
    segmented("board-theme", _("Colours"), themes, theme, (value) => setPreference("theme", value)),
    pack === "french" &&
      toggle(_("Four-colour pack"), _("Green clubs and blue diamonds."), settings.fourColours, (fourColours) =>
        save({ fourColours }),
      ),
    toggle(_("Table names for cards"), _("Say alas, sota, kabayo and hari."), tableNames, (on) =>
      setPreference("card_names", on ? "table" : ""),
    ),
    toggle(_("Less motion"), _("Cards appear in place, and do not fly."), isStill(), (still) => save({ still })),
    el(
      "details",
      { class: "fold" },
      el("summary", {}, _("Playing by keyboard")),
      el(
        "dl",
        { class: "shortcuts" },
        keys.flatMap(([key, what]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, what)]),
      ),
    ),
  ];
}
