/** The fold that the `house_rules` macro draws. It remembers the last choice for each game. */

import { find } from "./dom.js";
import { _ } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, boolean | number | string | null>} Options */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * Whole cents from an amount as people type it ("2.20", "2,2", "₱ 1,000"), or null if it is not one.
 * @param {string} text
 */
export function readCents(text) {
  const bare = text
    .normalize("NFKC")
    .replace(/(?!¢)\p{Sc}/gu, "")
    .trim();
  const found = /^(\d*|\d{1,3}(?:,\d{3})+)(?:[.,](\d{0,2}))?$/.exec(bare);
  if (!found || !/\d/.test(bare)) return null;
  return Number(found[1].replaceAll(",", "")) * 100 + Number((found[2] ?? "").padEnd(2, "0"));
}

/** @param {number} cents */
function writeCents(cents) {
  return (cents / 100).toFixed(2);
}

/**
 * A control's value. One that cannot be read is marked invalid, with the reason.
 * @param {Control} control
 */
function readControl(control) {
  const { kind } = control.dataset;
  if (control instanceof HTMLSelectElement) return JSON.parse(control.value);
  if (kind === "flag") return control.checked;
  if (kind === "text") return control.value.trim();
  const most = Number(control.dataset.most);
  const isMoney = kind === "money";
  const value = isMoney ? readCents(control.value) : /^\s*\d+\s*$/.test(control.value) ? Number(control.value) : null;
  const advice = isMoney
    ? _("Type an amount such as 2.20, up to {most}.", { most: writeCents(most) })
    : _("Type a whole number from 0 to {most}.", { most });
  control.setCustomValidity(value === null || value > most ? advice : "");
  if (isMoney && value && /^\s*\d{2,}\s*$/.test(control.value)) {
    const readings = { text: value / 100, small: writeCents(value / 100), large: writeCents(value) };
    control.setCustomValidity(_("{text} could mean {small} or {large}. Which is it?", readings));
  }
  return value;
}

/**
 * @param {Control} control
 * @param {Options[string]} value
 */
function writeControl(control, value) {
  if (control instanceof HTMLSelectElement) {
    const text = JSON.stringify(value);
    if ([...control.options].some((option) => option.value === text)) control.value = text;
  } else if (control.dataset.kind === "flag") control.checked = Boolean(value);
  else control.value = control.dataset.kind === "money" ? writeCents(Number(value)) : String(value);
}

/**
 * Pekwa's opening card must be of the rank that opens the rows, so only those are offered.
 * @param {Map<string, Control>} controls
 */
function matchOpeningCard(controls) {
  const [rank, card] = [controls.get("start_rank"), controls.get("opening_card")];
  if (!rank || !(card instanceof HTMLSelectElement)) return;
  const withRank = (/** @type {string} */ value) => value.replace(/\d+/, rank.value);
  card.value = withRank(card.value);
  for (const option of card.options) option.hidden = option.disabled = option.value !== withRank(option.value);
}

/**
 * Bring a fold to life, with the `given` options or else the ones last chosen.
 * @param {HTMLDetailsElement} fold
 * @param {Options} [given]
 */
export function houseRules(fold, given) {
  const key = `rules.${fold.dataset.game}`;
  /** @type {Options} */
  const defaults = JSON.parse(fold.dataset.defaults ?? "{}");
  const names = Object.keys(defaults);
  const controls = new Map(names.map((name) => [name, /** @type {Control} */ (find(`[data-option=${name}]`, fold))]));
  const presets = [...fold.querySelectorAll("input")].filter((input) => input.dataset.preset);
  const valuesOf = (/** @type {HTMLElement} */ preset) => JSON.parse(preset.dataset.preset ?? "{}");
  const firstInvalid = () => [...controls.values()].find((control) => !control.validity.valid);

  /** Read the controls, and tick the preset that they add up to. */
  function refresh() {
    matchOpeningCard(controls);
    /** @type {Options} */
    const options = Object.fromEntries([...controls].map(([name, control]) => [name, readControl(control)]));
    for (const preset of presets) {
      preset.checked = Object.entries(valuesOf(preset)).every(([name, value]) => options[name] === value);
    }
    const name = presets.find((preset) => preset.checked)?.dataset.label ?? _("Your own");
    const players = options.players && _("{n} players", { n: options.players });
    find("[data-summary]", fold).textContent = players ? `${name} · ${players}` : name;
    return options;
  }

  /** @param {Options} options */
  function write(options) {
    for (const [name, control] of controls) if (name in options) writeControl(control, options[name]);
    refresh();
  }

  fold.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.preset) write(valuesOf(target));
    const options = refresh();
    if (!firstInvalid()) remember(key, options);
  });
  write({ ...defaults, ...(given ?? recall(key, {})) });

  return {
    write,
    /** Every option's value; or null, after pointing the player to the one that cannot be read. */
    read() {
      const options = refresh();
      const invalid = firstInvalid();
      if (!invalid) return options;
      fold.open = true;
      invalid.reportValidity();
      return null;
    },
  };
}
