/** A lesson or a run of puzzles: the guide's words above the real board. The server judges every answer. */

import { api, Refusal } from "../api.js";
import { createBoard } from "../board/board.js";
import { sound } from "../board/sound.js";
import { el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { countAnswer, keep, newPlace, progressOf } from "./progress.js";
import { createQuestions } from "./questions.js";

/** @import { Objection, Place, Reply, Step } from "./types.js" */

/** After this many wrong answers to one step, the right one is pointed at. */
const PATIENCE = 2;

const [page, words, root] = ["#exercise", "#words", "#board"].map((id) => find(id));
const { name = "", game = "", following } = page.dataset;
const [isPuzzle, isFreePlay] = ["puzzle", "freePlay"].map((flag) => flag in page.dataset);
const path = `/api/learn/${name}`;

/** @type {Place} */
let place;
/** @type {Step} */
let step;
let [misses, isBusy] = [0, false];

const board = createBoard(root, {
  game,
  autoResult: isFreePlay,
  onHint: isFreePlay ? () => api(`${path}/hint`, { body: place }) : undefined,
  async onMove(move) {
    const objection = await send(move);
    if (objection) throw new Error(objection);
  },
  explain: send,
});
const questions = createQuestions(root, { answer, say }, isPuzzle);

/**
 * Put words in the board's prompt.
 * @param {string} text
 * @param {"" | "right" | "wrong"} [mood]
 */
function say(text, mood = "") {
  page.dataset.mood = mood;
  board.say(text);
  questions.mark();
}
// Whatever the board says of its own accord is neither praise nor blame.
root.addEventListener(
  "click",
  () => page.matches("[data-kind=play], [data-kind=try]") && (page.dataset.mood = ""),
  true,
);

/**
 * Give an answer, and show what follows from it.
 * @param {string} text
 * @returns {Promise<string>} Why it is wrong, or nothing.
 */
async function send(text) {
  if (isBusy) return "";
  isBusy = true;
  /** @type {Reply | Objection} */
  const reply = await api(path, { body: { ...place, answer: text } }).finally(() => {
    isBusy = false;
  });
  if ("objection" in reply) {
    page.dataset.mood = "wrong";
    if (++misses >= PATIENCE && reply.solution) pointAt(reply.solution);
    return reply.objection;
  }
  place.answers.push(text);
  if (isPuzzle) countAnswer(name, Boolean(reply.step.solved));
  if (step.kind === "pick" || step.kind === "choose") sound(reply.step.solved === false ? "refuse" : "turn");
  present(reply);
  return "";
}

/** @param {string} text */
async function answer(text) {
  const objection = await send(text).catch((error) => error.message);
  if (!objection) return;
  sound("refuse");
  questions.reset();
  say(objection, "wrong");
}

/** @param {string} solution */
function pointAt(solution) {
  if (step.kind === "choose") root.querySelector(`[data-choice="${solution}"]`)?.classList.add("pointed");
  else board.highlight(step.kind === "pick" ? { cards: solution.split(" ") } : { moves: [solution] });
}

/** @param {Reply} reply */
async function present({ step: next, done, cut, frames }) {
  const isOver = next.kind === "end";
  const hadFocus = Boolean(document.activeElement?.closest(".answers"));
  keep(name, isOver ? { place: undefined, finished: true } : { place });
  [step, misses, isBusy] = [next, 0, true];
  delete page.dataset.step;
  page.dataset.kind = "watch";
  document.querySelector("#steps")?.setAttribute("value", String(done));
  if (isPuzzle) drawStreak();
  if (frames.length > 1) fill(words, _("Now the others play. Watch the table."));
  for (const frame of frames) (cut ? board.jump : board.show)(frame);
  await board.settled();

  isBusy = false;
  fill(words, el("span", {}, next.text), " ", el("strong", {}, next.task));
  questions.show(next, frames[frames.length - 1].scene, onward());
  board.highlight(next.marks);
  if (next.kind === "pick" || next.kind === "choose") say(questions.nudge());
  else if (next.kind === "note") say(_("Well done!"), "right");
  else if (isOver) say(verdict(), next.solved ? "right" : "wrong");
  else say("");
  Object.assign(page.dataset, { kind: next.kind, step: place.answers.length });
  const first = root.querySelector(".answers > .act:only-child, .answers > [data-action=onward]");
  if (next.kind === "note" || isOver) /** @type {HTMLElement | null} */ (first)?.focus();
  else if (hadFocus) find(next.choices ? ".answers > .act" : '.held[tabindex="0"]', root).focus();
}

function verdict() {
  if (!isPuzzle) return _("Lesson finished!");
  return step.solved ? _("That is right!") : _("Not this time.");
}

function drawStreak() {
  const { streak = 0, best = 0 } = progressOf(name);
  const element = find("#streak");
  element.dataset.streak = String(streak);
  fill(element, el("b", {}, _("Streak: {n}", { n: streak })), " ", _("Best: {n}", { n: best }));
}

/** The buttons that lead on from a step that asks nothing. */
function onward() {
  const marks = { class: "act", "data-action": "onward" };
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    el("button", { ...marks, type: "button", onclick }, el("span", {}, label));
  const link = (/** @type {string} */ label, /** @type {string} */ href, more = {}) =>
    el("a", { ...marks, href, ...more }, el("span", {}, label));
  if (step.kind === "note") return [button(_("Go on"), () => answer(""))];
  if (step.kind !== "end") return [];
  if (isPuzzle) return [button(_("Next puzzle"), () => isBusy || open(newPlace()))];
  if (!isFreePlay) return [link(_("Next lesson"), `/learn/${following}`)];
  return [
    link(_("Play a match"), "/", { class: "act plain", "data-action": "match" }),
    link(_("Puzzles"), `/learn/${following}`),
  ];
}

/**
 * Show the step at a place.
 * @param {Place} start
 */
async function open(start) {
  isBusy = true;
  try {
    const reply = await api(path, { body: start });
    place = start;
    await present(reply);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    isBusy = false;
    // A place that was saved before the lesson changed leads nowhere.
    if (error.code.startsWith("bad_") && start.answers?.length !== 0) return open(newPlace());
    const again = el(
      "button",
      { type: "button", class: "button", "data-action": "again", onclick: () => open(start) },
      _("Try again"),
    );
    fill(words, error.message, " ", again);
  }
}

open(progressOf(name).place ?? newPlace());
