/** What the coach found: beside the board where there is room, and in a sheet where there is not. */

import { Refusal } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { chart, gradeName } from "./chart.js";
import { fetchReview } from "./requests.js";

/** @import { Decision, HandRecord, Review } from "./types.js" */

/** As in review.css. */
const WIDE = "(min-width: 1000px) and (min-height: 500px)";

/** @param {{show: (number: number) => void, retry: (number: number) => void}} moves Called with a move's number. */
export function createFindings(moves) {
  /** @type {HTMLDialogElement} */
  const sheet = find("#coach");
  /** @type {HTMLProgressElement} */
  const progress = find("#progress");
  const [panel, verdict, details, tally] = ["#findings", "#verdict", "#details", "#tally"].map((id) => find(id));
  const wide = matchMedia(WIDE);
  /** @type {Map<number, Review>} */
  const reviews = new Map();
  let working = new AbortController();

  function place() {
    if (wide.matches) sheet.close();
    find(wide.matches ? "#side" : "#coach .sheet-body").append(panel);
  }

  /**
   * @param {"show" | "retry"} action
   * @param {number} number
   */
  function leaveTo(action, number) {
    sheet.close();
    moves[action](number);
  }

  /**
   * @param {"show" | "retry"} action
   * @param {number} number
   * @param {Record<string, string>} marks
   * @param {...import("../dom.js").Child} words
   */
  function button(action, number, marks, ...words) {
    return el(
      "button",
      { type: "button", "data-does": action, onclick: () => leaveTo(action, number), ...marks },
      words,
    );
  }

  /** @param {Decision} mistake */
  function card({ number, played, advised, cost, better }) {
    const title = `mistake-${number}`;
    /** @type {(kind: string, label: string, text: string) => HTMLElement} */
    const line = (kind, label, text) => el("div", { class: kind }, el("dt", {}, label), el("dd", {}, text));
    return el(
      "li",
      { class: "mistake" },
      el("h3", { id: title }, _("Move {number}", { number })),
      el("p", { class: "help" }, cost),
      el("dl", {}, line("played", _("Chosen"), played), line("better", _("Better"), advised)),
      el("p", {}, better?.reason),
      el(
        "div",
        { class: "row" },
        button("show", number, { class: "button", "aria-describedby": title }, _("Show me")),
        button("retry", number, { class: "button primary", "aria-describedby": title }, _("Try again")),
      ),
    );
  }

  /** @param {Decision} decision */
  function row({ number, played, advised, grade, amount, better }) {
    const judged = grade === "mistake" ? _("Mistake: {amount}", { amount }) : gradeName(grade);
    const parts = [el("b", {}, number), " ", el("span", {}, played), " ", el("small", { class: grade }, judged)];
    const advice = grade === "mistake" && el("p", {}, _("Better: {advised}.", { advised }), " ", better?.reason);
    return el("li", {}, button("show", number, {}, ...parts), advice);
  }

  /** @param {Review} review */
  function show(review) {
    const { summary, decisions, worst } = review;
    const mistakes = decisions.filter(({ grade }) => grade === "mistake");
    progress.hidden = true;
    verdict.textContent = summary;
    tally.dataset.state = mistakes.length ? "mistakes" : "clean";
    fill(tally, mistakes.length || icon("check"));
    const cards = worst.flatMap((wanted) => decisions.filter(({ number }) => number === wanted)).map(card);
    const all = [el("summary", {}, _("Every choice")), el("ol", { class: "choices" }, decisions.map(row))];
    fill(
      details,
      decisions.length > 0 && chart(review, (number) => leaveTo("show", number)),
      cards.length > 0 && el("ol", { class: "mistakes", "aria-label": _("The mistakes that cost most") }, cards),
      decisions.length > 0 && el("details", { class: "fold" }, all),
    );
  }

  /** @param {number | null} share */
  function showProgress(share) {
    const text = share === null ? _("Waking the coach. The first time takes longest.") : _("Going over the hand…");
    if (verdict.textContent !== text) verdict.textContent = text;
    progress.hidden = false;
    if (share === null) progress.removeAttribute("value");
    else progress.value = share;
    tally.dataset.state = "working";
    tally.textContent = share === null ? "…" : `${Math.round(100 * share)}%`;
  }

  /**
   * @param {HandRecord} record
   * @param {number} seat
   * @param {(review: Review) => void} onFound
   */
  async function review(record, seat, onFound) {
    working.abort();
    working = new AbortController();
    const { signal } = working;
    fill(details);
    showProgress(0);
    try {
      const found = reviews.get(seat) ?? (await fetchReview(record, seat, showProgress, signal));
      if (signal.aborted) return;
      reviews.set(seat, found);
      show(found);
      onFound(found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (signal.aborted) return;
      progress.hidden = true;
      verdict.textContent = error.message;
      tally.textContent = "!";
      const onclick = () => review(record, seat, onFound);
      fill(details, el("button", { type: "button", class: "button", onclick }, _("Ask the coach again")));
    }
  }

  wide.addEventListener("change", place);
  place();

  return {
    review,
    reveal: () => wide.matches || sheet.showModal(),
    clear() {
      working.abort();
      reviews.clear();
      sheet.close();
    },
  };
}
