/** Stepping through a record by buttons, keys and a slider. */

import { reporting } from "../api.js";
import { createBoard } from "../board/board.js";
import { el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { ask } from "./requests.js";

/** @import { Board } from "../board/types.js" */
/** @import { Decision, Replay, Review } from "./types.js" */

/** @param {Decision} decision */
function remark({ grade, played, advised }) {
  const moves = { played, advised };
  if (grade === "mistake") return _("Mistake: {played}. Better: {advised}.", moves);
  if (grade === "close") return _("Next: {played}. The coach finds no clear fault.", moves);
  return _("Next: {played}. The coach agrees.", moves);
}

/** @param {Replay} first */
export function createReplay(first) {
  const { record } = first;
  const [length, pageSize] = [record.moves.length, first.scenes.length];
  const seats = record.names.map((name) => ({ name }));
  /** @type {HTMLInputElement} */
  const slider = find("#position");
  const listening = new AbortController();
  const pages = new Map([[`${first.seat} false 0`, first]]);
  let [seat, isOpen, position] = [first.seat, false, 0];
  let [isFetching, isShown, isOver] = [false, true, false];
  /** @type {Board | undefined} */
  let board;
  /** @type {Decision[]} */
  let decisions = [];

  /** One page is fetched at a time, however fast the slider moves. */
  async function draw() {
    slider.value = String(position);
    slider.setAttribute("aria-valuetext", _("After move {number} of {moves}", { number: position, moves: length }));
    find("#counter").textContent = `${position} / ${length}`;
    const start = position - (position % pageSize);
    const key = `${seat} ${isOpen} ${start}`;
    const page = pages.get(key);
    if (page && isShown) present(page);
    if (page || isFetching) return;
    isFetching = true;
    await reporting(async () => pages.set(key, await ask("replay", record, { seat, open: isOpen, start })));
    isFetching = false;
    if (pages.has(key) && !listening.signal.aborted) draw();
  }

  /** @param {Replay} page */
  function present({ scenes, beats, start }) {
    const scene = scenes[position - start];
    const decision = decisions.find(({ number }) => number === position + 1);
    const never = async () => "";
    board ??= createBoard(find("#board"), { game: record.game, onMove: never, explain: never, autoResult: false });
    board.jump({ scene, seats, beats: beats.slice(0, position + 1).flat(), readOnly: true });
    isOver = Boolean(scene.result);
    const news = [!position && _("The cards are dealt."), ...beats[position].map(({ text }) => text)];
    const isMistake = decision?.grade === "mistake";
    board.say([...(isMistake ? [] : news), decision && remark(decision)].filter(Boolean).join(" "));
    if (isMistake) board.highlight({ moves: [decision.best] });
    find("#board").dataset.grade = decision?.grade ?? "";
  }

  /** @param {number} wanted */
  function go(wanted = position) {
    position = Math.max(0, Math.min(length, wanted));
    isShown = true;
    draw();
  }

  /** @type {Record<string, () => void>} */
  const steps = {
    first: () => go(0),
    back: () => go(position - 1),
    forward: () => go(position + 1),
    last: () => go(length),
  };
  /** @type {Record<string, () => void>} */
  const keys = { Home: steps.first, ArrowLeft: steps.back, ArrowRight: steps.forward, End: steps.last };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const hasOwnKeys = /** @type {Element} */ (event.target).closest("dialog, input, select, .held");
    if (!isShown || !keys[event.key] || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  }

  const { signal } = listening;
  for (const [id, step] of Object.entries(steps)) find(`#${id}`).addEventListener("click", step, { signal });
  slider.max = String(length);
  slider.addEventListener("input", () => go(slider.valueAsNumber), { signal });
  document.addEventListener("keydown", onKey, { signal, capture: true });

  /** @param {Decision[]} found */
  function mark(found) {
    decisions = found;
    const ticks = found.filter(({ grade }) => grade === "mistake");
    fill(
      find("#ticks"),
      ticks.map(({ number }) => {
        const tick = el("i");
        tick.style.left = `${(100 * (number - 1)) / length}%`;
        return tick;
      }),
    );
  }

  function hide() {
    isShown = false;
    board?.destroy();
    board = undefined;
    delete find("#board").dataset.grade;
  }

  return {
    go,
    position: () => position,
    isOver: () => isOver,
    /**
     * @param {number} newSeat
     * @param {boolean} allOpen
     */
    watch(newSeat, allOpen) {
      if (newSeat !== seat || !decisions.length) mark([]);
      [seat, isOpen] = [newSeat, allOpen];
      draw();
    },
    /** @param {Review} review */
    annotate(review) {
      mark(review.decisions);
      draw();
    },
    /**
     * Give the board up, and remember where to come back to.
     * @param {number} at
     */
    leaveAt(at) {
      position = at;
      hide();
    },
    destroy() {
      listening.abort();
      hide();
    },
  };
}
