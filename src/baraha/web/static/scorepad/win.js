/** The part of the entry form that is Cuajo's: the win as tapped cards, typed cards or an amount, and its payment. */

import { api } from "../api.js";
import { el, fill, find, toast } from "../dom.js";
import { _ } from "../i18n.js";
import { remember } from "../storage.js";
import { cardsOf, NO_WIN } from "./draft.js";
import { cardName, picture } from "./parts.js";
import { missingPart, picker } from "./picker.js";

/** @import { Draft, Quote, Win } from "./types.js" */

/** @type {(keyof Win)[]} */
const TYPED = ["cards", "bounit", "sowee", "secrets", "extra"];

/** @param {string[]} cards */
function spread(cards) {
  return el("span", { class: "spread", role: "img", "aria-label": cards.map(cardName).join(", ") }, cards.map(picture));
}

/** @param {Quote} quote */
function payment({ groups = [], lines = [], total }) {
  const shown = groups.map(({ label, cards }) => el("li", {}, spread(cards), el("span", { class: "help" }, label)));
  const row = (/** @type {string} */ label, /** @type {string[]} */ cards, /** @type {string} */ amount) =>
    el("li", {}, el("span", {}, label), cards.length > 0 && spread(cards), el("b", { class: "amount" }, amount));
  const rows = lines.map(({ label, cards, amount }) => row(label, cards, amount.text));
  return [
    el("ul", { class: "entry-groups" }, shown),
    el("ul", { class: "entry-lines" }, rows, row(_("Each opponent pays"), [], total?.text ?? "")),
  ];
}

/**
 * @param {import("./stored.js").StoredPad} pad
 * @param {() => void} changed
 */
export function winFields(pad, changed) {
  const form = /** @type {HTMLFormElement} */ (find("#entry form"));
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const scrollTo = (/** @type {string} */ selector, /** @type {ScrollLogicalPosition} */ block) =>
    find(selector, form).scrollIntoView({ block });
  const taps = picker((isComplete) => {
    changed();
    if (isComplete) scrollTo("#source", "nearest");
  });
  /** @type {Draft} */
  let draft;
  /** @type {Quote} */
  let shownQuote = {};
  let showsPaymentNext = false;
  let switchesShow = "";

  /** The winner's laid secrets, with those that the server found from the count. */
  const laidCards = (/** @type {Quote} */ quote) => cardsOf(quote.win?.secrets ?? "");

  /** Typed cards can be tapped only once the server has read them. */
  async function setMode() {
    const mode = field("mode").value;
    if (mode === "tap" && draft.mode !== "tap" && TYPED.some((name) => draft.win[name])) {
      const asked = api(`${pad.path}/quote`, { body: { winner: null, win: draft.win } });
      /** @type {Quote} */
      const read = await asked.catch(({ message }) => ({ problem: message }));
      if (read.win) draft.win = { ...NO_WIN, ...read.win };
      else toast(read.problem ?? "");
      draft.mode = read.win ? field("mode").value : "type";
      taps.open(draft.win);
    } else draft.mode = mode;
    remember("pad.mode", draft.mode);
    changed();
    if (draft.mode === "amount") field("amount").focus();
    if (draft.mode === "tap") scrollTo(".picker", "nearest");
  }

  /** @param {Quote} quote */
  function drawSwitches(quote) {
    const [possible, laid] = [quote.possible_secrets ?? [], laidCards(quote)];
    const shows = JSON.stringify(possible);
    const boxes = () => [...find("#laid").querySelectorAll("input")];
    const onchange = () => {
      const chosen = boxes().filter((box) => box.checked);
      draft.win.secrets = chosen.map((box) => box.value).join(" ");
      const winner = draft.winner ?? 0;
      draft.noted[winner] = Math.min(draft.noted[winner], chosen.length);
      shownQuote.win = undefined; // it would turn the switch back until the next one comes
      changed();
    };
    if (shows !== switchesShow) {
      switchesShow = shows;
      const switches = possible.map((card) => {
        const words = el("span", {}, _("Laid as a secret earlier: the {card}", { card: cardName(card) }));
        const box = el("input", { type: "checkbox", role: "switch", value: card, onchange });
        return el("label", { class: "switch" }, words, box);
      });
      fill(find("#laid"), switches);
    }
    find("#laid").hidden = draft.mode !== "tap" || !possible.length;
    for (const box of boxes()) box.checked = (quote.win ? laid : cardsOf(draft.win.secrets)).includes(box.value);
  }

  form.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "mode") return void setMode();
    if (name === "amount") draft.amount = value;
    else if (name in NO_WIN) draft.win[/** @type {keyof Win} */ (name)] = value;
    else return;
    showsPaymentNext = name === "source";
    changed();
  });
  find("#to-extra").addEventListener("click", () => {
    if (draft.mode === "type") return field("extra").focus();
    taps.aim("extra");
    scrollTo(".picker", "start");
  });

  return {
    /** @param {Draft} opened */
    open(opened) {
      taps.open(opened.win);
      for (const radio of find("#source").querySelectorAll("input")) radio.checked = radio.value === opened.win.source;
    },

    /**
     * @param {Draft} shown
     * @param {Quote} quote
     */
    draw(shown, quote) {
      [draft, shownQuote] = [shown, quote];
      const extraDraws = draft.win.source === "stock" ? 0 : Number(pad.sheet.setup.options.extra_draws);
      find("#win").hidden = typeof draft.winner !== "number";
      find("[data-typed=extra]").hidden = !extraDraws;
      find("#to-extra").hidden = !quote.may_draw || Boolean(draft.win.extra);
      field("mode").value = draft.mode;
      for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-mode]"))) {
        part.hidden = !part.dataset.mode?.includes(draft.mode);
      }
      for (const [name, text] of [["amount", draft.amount], ...TYPED.map((name) => [name, draft.win[name]])]) {
        if (field(name).value !== text) field(name).value = text;
      }
      if (draft.mode === "tap") taps.draw(draft.win, extraDraws);
      drawSwitches(quote);

      const readings = Object.entries(quote.readings ?? {}).map(([plain, words]) => {
        const onclick = () => {
          draft.amount = plain;
          changed();
        };
        return el("button", { type: "button", class: "button", onclick }, words);
      });
      fill(find("#readings"), readings);
      find("#payment").hidden = !quote.lines;
      fill(find("#payment"), quote.lines && payment(quote));
    },

    /** @param {Draft} shown Its winner has just been chosen, so the pack comes into view. */
    reveal({ winner, mode, win }) {
      if (winner !== null && mode === "tap" && !win.cards) {
        scrollTo(".entry-modes", "start");
        scrollTo(".picker", "nearest");
      }
    },

    /** @param {Quote} quote */
    priced(quote) {
      if (showsPaymentNext && quote.lines) scrollTo("#source", "start");
      showsPaymentNext = false;
    },

    /** @param {Draft} shown Whether the picker is itself asking for what this lacks. */
    isAsking: ({ mode, win }) => mode === "tap" && Boolean(missingPart(win)),

    /**
     * How many secrets the cards show a seat to have laid.
     * @param {Draft} shown
     * @param {Quote} quote
     * @param {number} seat
     */
    laid: (shown, quote, seat) => (seat === shown.winner && shown.mode !== "amount" ? laidCards(quote).length : 0),

    /**
     * The winner's count has been changed by hand, so no more cards than that are laid.
     * @param {Draft} shown
     * @param {Quote} quote
     */
    limitLaid(shown, quote) {
      if (!quote.win) return;
      shown.win = { ...NO_WIN, ...quote.win, source: shown.win.source };
      shown.win.secrets = laidCards(quote)
        .slice(0, shown.noted[shown.winner ?? 0])
        .join(" ");
      quote.win = undefined;
    },
  };
}
