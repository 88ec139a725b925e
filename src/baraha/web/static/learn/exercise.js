/** A lesson or a run of puzzles: the guide's words above the real board. The server judges every answer. */

import { api, Refusal } from "../api.js";
import { createBoard } from "../board/board.js";
import { sound } from "../board/sound.js";
import { el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { remember } from "../storage.js";
import { countAnswer, keep, newPlace, progressOf } from "./progress.js";
import { createQuestions } from "./questions.js";

/** @import { Objection, Place, Reply, Step } from "./types.js" */

/** After this many wrong answers to one step, the right one is pointed at. */
const PATIENCE = 2;

const [page, words, root] = ["#exercise", "#words", "#board"].map((id) => find(id));
const { name = "", game = "", following, followingTitle } = page.dataset;
const [isPuzzle, isFreePlay] = ["puzzle", "freePlay"].map((flag) => flag in page.dataset);
const path = `/api/learn/${name}`;

/** @type {Place} */
let place;
/** @type {Step} */
let step;
/** @type {Promise<Reply | Objection> | undefined} The answer that is on its way. */
let sending;
let misses = 0;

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

// On a step that wants a move, the board speaks for itself while a card is chosen, and the task comes back after.
const wantsMove = () => page.matches("[data-kind=play], [data-kind=try]");
root.addEventListener("click", () => wantsMove() && page.setAttribute("data-mood", ""), true);
root.addEventListener("click", () => {
  const isSpeaking = root.querySelector(".prompt[data-tone=said], .held[aria-pressed=true]");
  if (wantsMove() && !isFreePlay && !isSpeaking && !sending) say(step.task);
});

/**
 * Give an answer, and show what follows from it.
 * @param {string} text
 * @returns {Promise<string>} Why it is wrong, or nothing.
 */
async function send(text) {
  const asked = step;
  while (sending) await sending.catch(() => null);
  // A second tap on a slow network must not answer the next step.
  if (asked !== step || !page.dataset.step) return "";
  sending = api(path, { body: { ...place, answer: text } }).finally(() => {
    sending = undefined;
  });
  const reply = await sending;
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
  say(step.kind === "choose" ? `${objection} ${step.task}` : objection, "wrong");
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
  [step, misses] = [next, 0];
  delete page.dataset.step;
  page.dataset.kind = "watch";
  document.querySelector("#steps")?.setAttribute("value", String(done));
  if (isPuzzle) drawStreak();
  if (frames.length > 1) fill(words, _("Now the others play. Watch the table."));
  for (const frame of frames) (cut ? board.jump : board.show)(frame);
  await board.settled();

  // In free play the prompt is left to the board, as at any table. Otherwise the task goes there, beside the cards.
  fill(words, el("span", {}, next.text), " ", isFreePlay && el("strong", {}, next.task));
  words.style.minHeight = `${words.offsetHeight}px`; // the cards would jump if it shrank again
  questions.show(next, frames[frames.length - 1].scene, onward());
  board.highlight(next.marks);
  if (isOver) say(verdict(), next.solved ? "right" : "wrong");
  else if (next.task) say(isFreePlay ? "" : next.task);
  else say(_("Well done!"), "right");
  Object.assign(page.dataset, { kind: next.kind, step: place.answers.length });
  if (next.kind === "note" || isOver) find("[data-action=onward]", root).focus();
  else if (hadFocus) find(next.choices ? ".answers > .act" : '.held[tabindex="0"]', root).focus();
}

function verdict() {
  if (isFreePlay) return _("That was the last lesson. Well played!");
  if (!isPuzzle) return _("Lesson finished! Next: {title}", { title: followingTitle });
  return step.solved ? _("That is right!") : _("Not this time.");
}

function drawStreak() {
  const { streak = 0, best = 0 } = progressOf(name);
  const element = find("#streak");
  element.dataset.streak = String(streak);
  fill(element, el("b", {}, _("Streak: {n}", { n: streak })), " ", el("span", {}, _("Best: {n}", { n: best })));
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
  if (isPuzzle) return [button(_("Next puzzle"), () => open(newPlace()))];
  if (!isFreePlay) return [link(_("Next lesson"), `/learn/${following}`)];
  return [
    link(_("Play a match"), "/", { class: "act plain", "data-action": "match", onclick: () => remember("game", game) }),
    link(_("Puzzles"), `/learn/${following}`),
  ];
}

/**
 * Show the step at a place.
 * @param {Place} start
 */
async function open(start) {
  if (page.dataset.kind === "opening") return;
  page.dataset.kind = "opening";
  delete page.dataset.step;
  try {
    const reply = await api(path, { body: start });
    place = start;
    words.style.removeProperty("min-height");
    await present(reply);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    page.dataset.kind = "watch";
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

addEventListener("resize", () => words.style.removeProperty("min-height"));
open(progressOf(name).place ?? newPlace());
