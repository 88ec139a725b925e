/** A bar for what each choice cost. Grades differ in shape as well as colour, and "Every choice" says the same in words. */

import { el } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Decision, Review } from "./types.js" */

const MOST_BARS = 40;
const MOST_LABELS = 14;
const GRADES = /** @type {const} */ (["best", "close", "mistake"]);

/** @param {Decision["grade"]} grade */
export function gradeName(grade) {
  return { best: _("Coach's move"), close: _("No clear fault"), mistake: _("Mistake") }[grade];
}

/**
 * In a long hand, a bar is the dearest of several choices.
 * @param {Decision[]} decisions
 */
function barsOf(decisions) {
  const share = Math.ceil(decisions.length / MOST_BARS);
  /** @type {(a: Decision, b: Decision) => number} */
  const dearer = (a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade) || b.loss - a.loss;
  return Array.from(
    { length: Math.ceil(decisions.length / share) },
    (_unused, bar) => decisions.slice(bar * share, (bar + 1) * share).sort(dearer)[0],
  );
}

/**
 * @param {Review} review
 * @param {(number: number) => void} onPick
 */
export function chart({ decisions, worst, trifle, summary }, onPick) {
  const bars = barsOf(decisions);
  const most = Math.max(2 * trifle, ...bars.map(({ loss }) => loss));
  const every = Math.ceil((bars.length * Math.max(2, String(decisions.at(-1)?.number).length)) / 2 / MOST_LABELS);
  const columns = bars.map(({ number, grade, loss, amount, played }, place) => {
    const bar = el("i", { class: grade }, number === worst[0] && el("b", {}, amount));
    bar.style.setProperty("--share", String(loss / most));
    const label = el("small", {}, place % every === 0 && number);
    return el("span", { title: played, onclick: () => onPick(number) }, bar, label);
  });
  const title = _("What each choice cost, by move number");
  const key = GRADES.map((grade) => el("span", {}, el("i", { class: grade }), gradeName(grade)));
  return el(
    "figure",
    { class: `chart ${worst.length ? "" : "flat"}` },
    el("figcaption", {}, title),
    el("div", { class: "bars", role: "img", "aria-label": `${title}. ${summary}` }, columns),
    el("div", { class: "key", "aria-hidden": "true" }, key),
  );
}
