/** The form in which a hand is scored or corrected. The server prices it as it is written. */

import { api, attempt, Refusal } from "../api.js";
import { el, fill, find, toast } from "../dom.js";
import { _ } from "../i18n.js";
import { catchUp, entryOf, keepDraft, newDraft, resumeDraft, setWinner } from "./draft.js";
import { score, stepper } from "./parts.js";
import { isConflict } from "./stored.js";
import { winFields } from "./win.js";

/** @import { Draft, HandLine, Quote } from "./types.js" */

const QUOTE_AFTER_MS = 150;

/** @param {import("./stored.js").StoredPad} pad */
export function entryForm(pad) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#entry"));
  const { game } = pad.sheet.setup;
  const win = game === "cuajo" ? winFields(pad, changed) : null;
  let draft = newDraft(pad);
  /** @type {Quote} */
  let quote = {};
  /** @type {{count: ReturnType<typeof stepper>, left: HTMLInputElement, result: HTMLElement}[]} */
  let rows = [];
  let quotes = 0;
  let timer = 0;

  /** The secrets of a winner include those that their cards show to be laid. */
  const noted = (/** @type {number} */ seat) => Math.max(draft.noted[seat], win?.laid(draft, quote, seat) ?? 0);

  function build() {
    const { names } = pad.sheet.setup;
    const choice = (/** @type {number | null} */ seat, /** @type {string} */ name) => {
      const onchange = () => {
        setWinner(draft, seat);
        changed();
        win?.reveal(draft);
      };
      const radio = el("input", { type: "radio", name: "winner", checked: draft.winner === seat, onchange });
      return el("label", { class: seat === null && "nobody" }, radio, el("span", {}, name));
    };
    const choices = names.map((name, seat) => choice(seat, name));
    fill(find("#winners"), choices, win && choice(null, _("Nobody won")));

    rows = names.map((name, seat) => {
      const count = stepper(pad.sheet, seat, (step) => {
        draft.noted[seat] = noted(seat) + step;
        if (seat === draft.winner) win?.limitLaid(draft, quote);
        changed();
      });
      const oninput = () => {
        draft.left[seat] = left.value;
        changed();
      };
      const hints = { inputmode: "numeric", autocomplete: "off", "aria-label": _("Cards left for {name}", { name }) };
      /** @type {HTMLInputElement} */
      const left = el("input", { ...hints, oninput, onfocus: () => left.select() });
      return { count, left, result: el("span", { class: "entry-result" }) };
    });
    const captions = [el("span", {}), el("span", {}, _("Passes")), el("span", {}, _("Cards left"))];
    const lines = rows.map(({ count, left, result }, seat) =>
      el(
        "div",
        {},
        el("span", {}, el("span", { class: "entry-name" }, names[seat]), result),
        count.element,
        !win && left,
      ),
    );
    fill(find("#counts"), !win && el("div", { class: "help", "aria-hidden": "true" }, captions), lines);
    find("#counts").classList.toggle("with-left", !win);
  }

  function draw() {
    win?.draw(draft, quote);
    rows.forEach(({ count, left, result }, seat) => {
      count.show(noted(seat));
      left.disabled = seat === draft.winner;
      const text = left.disabled ? "0" : draft.left[seat];
      if (left.value !== text) left.value = text;
      fill(result, quote.scores && score(pad.sheet, quote.scores[seat]));
    });
    const { total, problem, scores } = quote;
    const paid = total && _("Each opponent pays {amount}", { amount: total.text });
    const ready = scores && (win ? _("Only secrets are paid.") : _("Ready to save."));
    const verdict = draft.winner === undefined ? "" : (paid ?? ready ?? (win?.isAsking(draft) ? "" : problem) ?? "");
    if (find("#verdict").textContent !== verdict) find("#verdict").textContent = verdict;
    find("#verdict").classList.toggle("ready", Boolean(scores));
  }

  async function askPrice() {
    const mine = ++quotes;
    if (draft.winner === undefined) return;
    /** @type {Quote} */
    const answer = await api(`${pad.path}/quote`, { body: entryOf(draft, game) }).catch(({ message }) => ({
      problem: message,
    }));
    if (mine !== quotes) return;
    quote = answer;
    draw();
    win?.priced(quote);
  }

  /** @param {string} message */
  function refuse(message) {
    find("#refusal").textContent = message;
  }

  function reprice() {
    if (draft.hand === null) keepDraft(pad, draft);
    quotes++;
    clearTimeout(timer);
    timer = setTimeout(askPrice, QUOTE_AFTER_MS);
    draw();
  }

  function changed() {
    refuse("");
    reprice();
  }

  /**
   * @param {Draft} opened
   * @param {string} title
   */
  function open(opened, title) {
    draft = opened;
    quote = {};
    find("#entry-title").textContent = title;
    find("#remove").hidden = draft.hand === null;
    find("#clear").hidden = draft.hand !== null;
    build();
    win?.open(draft);
    changed();
    if (!dialog.open) dialog.showModal();
    find(".entry-fields").scrollTop = 0;
  }

  /** @param {{type: string} & Record<string, unknown>} edit */
  async function send(edit) {
    try {
      await pad.edit({ ...edit, seen: draft.seen });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isConflict(error)) catchUp(draft, pad);
      reprice();
      refuse(error.message);
      return false;
    }
    if (draft.hand === null) keepDraft(pad, null);
    dialog.close();
    return true;
  }

  async function save() {
    if (draft.winner === undefined) return refuse(_("Who won the hand?"));
    const [entry, hand] = [entryOf(draft, game), draft.hand];
    if (await send(hand === null ? { type: "add", entry } : { type: "correct", hand, entry })) toast(_("Saved."));
  }

  const newTitle = () => _("Hand {hand}", { hand: pad.sheet.played + 1 });

  // What another phone notes appears in the form at once. A whole hand from it is left for saving to run into.
  pad.addEventListener("change", () => {
    if (!dialog.open || draft.hand !== null) return;
    if (draft.after === pad.lastHand) {
      catchUp(draft, pad);
      reprice();
    } else if (!find("form", dialog).hasAttribute("aria-busy")) {
      toast(_("Another phone has just saved a hand: {hand}", { hand: pad.sheet.hands[0].words }));
    }
  });
  find("form", dialog).addEventListener("submit", attempt(save));
  find("#clear").addEventListener("click", () => open(newDraft(pad), newTitle()));
  find("#remove").addEventListener(
    "click",
    attempt(() => send({ type: "remove", hand: draft.hand })),
  );

  return {
    add(isDrawn = false) {
      const resumed = resumeDraft(pad);
      if (isDrawn) resumed.winner = null;
      else resumed.winner ??= undefined;
      open(resumed, newTitle());
    },
    /** @param {HandLine} hand */
    correct: (hand) => open(newDraft(pad, hand), _("Correct hand {hand}", { hand: hand.number })),
  };
}
