/** An entry while it is being written. It is kept on the device, so that closing the form or the page loses nothing. */

import { recall, remember } from "../storage.js";

/** @import { Draft, Entry, HandLine, Win } from "./types.js" */
/** @import { StoredPad } from "./stored.js" */

/** @type {Win} */
export const NO_WIN = { cards: "", secrets: "", sowee: "", bounit: "", source: "", extra: "" };

/** @param {string} text Cards in their plainest writing. */
export function cardsOf(text) {
  return text.split(" ").filter(Boolean);
}

/**
 * @param {StoredPad} pad
 * @param {HandLine} [hand] The hand to correct.
 * @returns {Draft}
 */
export function newDraft({ sheet, lastHand }, hand) {
  const entry = hand?.entry;
  const usual = recall("pad.mode", /** @type {string} */ ("tap"));
  const withCards = usual === "amount" ? "tap" : usual;
  return {
    hand: hand?.id ?? null,
    after: lastHand,
    seen: sheet.version,
    base: sheet.noted,
    winner: entry?.winner,
    noted: [...(entry?.noted ?? sheet.noted)],
    left: sheet.noted.map((_count, seat) => String(entry?.left?.[seat] || "")),
    mode: entry?.amount ? "amount" : entry?.win ? withCards : usual,
    win: { ...NO_WIN, ...entry?.win },
    amount: entry?.amount ?? "",
  };
}

/**
 * The new hand that was left unfinished, unless it has been scored since; or else a fresh one.
 * @param {StoredPad} pad
 */
export function resumeDraft(pad) {
  const kept = recall("pad.draft", /** @type {{pad: string, draft: Draft} | null} */ (null));
  if (kept?.pad !== pad.sheet.id || kept.draft.after !== pad.lastHand) return newDraft(pad);
  catchUp(kept.draft, pad);
  return kept.draft;
}

/**
 * @param {StoredPad} pad
 * @param {Draft | null} draft
 */
export function keepDraft(pad, draft) {
  remember("pad.draft", draft && { pad: pad.sheet.id, draft });
}

/**
 * Take in what has been noted on the pad since. A secret that is both there and in the form is one secret.
 * @param {Draft} draft
 * @param {StoredPad} pad
 */
export function catchUp(draft, { sheet, lastHand }) {
  if (draft.hand === null) {
    draft.noted = draft.noted.map((count, seat) => {
      const change = sheet.noted[seat] - draft.base[seat];
      return change > 0 ? Math.max(count, sheet.noted[seat]) : Math.max(0, count + change);
    });
  }
  Object.assign(draft, { seen: sheet.version, base: sheet.noted, after: lastHand });
}

/**
 * Secrets that are among the winning cards go with those cards, or a mistaken winner would be paid for them too.
 * @param {Draft} draft
 * @param {number | null} seat
 */
export function setWinner(draft, seat) {
  if (draft.hand !== null && typeof draft.winner === "number" && draft.mode !== "amount" && seat !== null) {
    draft.noted[draft.winner] = Math.max(0, draft.noted[draft.winner] - cardsOf(draft.win.secrets).length);
  }
  draft.winner = seat;
}

/**
 * @param {Draft} draft
 * @param {string} game
 * @returns {Entry}
 */
export function entryOf({ winner = null, noted, left, mode, win, amount }, game) {
  if (game === "pekwa") return { winner, noted, left: left.map((text, seat) => (seat === winner ? 0 : count(text))) };
  if (winner === null) return { winner, noted };
  return mode === "amount" ? { winner, noted, amount } : { winner, noted, win };
}

/** @param {string} text What is no count becomes −1, which the server refuses in words. */
function count(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d{0,3}$/.test(digits) ? Number(digits) : -1;
}
