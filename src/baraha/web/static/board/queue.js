/** Frames wait here for their turn, so that moves which arrive together are seen one by one. */

import { pace } from "./settings.js";

/** @import { Frame, Scene, Table } from "./types.js" */

/** A page that was asleep catches up at once beyond this many frames. */
const LONGEST = 40;

// Pauses in milliseconds, at the normal pace.
const THINKING = 850;
const FOLLOWING = 400;
const DEALING = 1300;
const FORCED_PASS = 1700;
const RESULT = 9000;

/**
 * Whether this seat can only pass, which the table does for it.
 * @param {Scene} scene
 */
export const isForced = ({ legal }) => legal.length === 1 && legal[0] === "pass";

/**
 * How long a frame stays on the table before the next.
 * @param {Frame | undefined} shown
 * @param {Frame} next
 * @param {Table} table
 * @param {boolean} isNewDeal
 */
export function pauseBetween(shown, next, table, isNewDeal) {
  if (!shown) return 0;
  const { scene, beats, waiting } = shown;
  if (scene.result) {
    const hasRead = scene.seat !== null && waiting && !waiting.includes(scene.seat);
    return next.scene.result || hasRead ? 0 : RESULT * pace();
  }
  const mover = next.beats[0]?.seat;
  const thinking = mover === undefined ? 0 : next.seats[mover].bot ? THINKING : FOLLOWING;
  const reading = Math.max(isForced(scene) ? FORCED_PASS : 0, ...beats.map((beat) => table.cue(beat, scene).hold ?? 0));
  // A quick player still needs time to read.
  return pace() && Math.max(Math.max(thinking, isNewDeal ? DEALING : 0) * pace(), reading * Math.max(0.75, pace()));
}

/**
 * @param {object} board
 * @param {(next: Frame) => number} board.pause How long the frame on the table stays before `next`, in milliseconds.
 * @param {(frame: Frame) => void} board.present
 * @param {() => void} board.waiting Called when a frame has to wait.
 */
export function createQueue({ pause, present, waiting }) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {(() => void)[]} */
  const watchers = [];
  let [timer, shownAt] = [0, 0];

  /** @param {Frame} frame */
  function show(frame) {
    shownAt = performance.now();
    present(frame);
  }

  function run() {
    clearTimeout(timer);
    while (frames.length) {
      const left = shownAt + pause(frames[0]) - performance.now();
      if (frames.length > LONGEST) leap();
      else if (left > 0) {
        timer = setTimeout(run, left);
        return waiting();
      } else show(/** @type {Frame} */ (frames.shift()));
    }
    for (const resolve of watchers.splice(0)) resolve();
  }

  /** Show the last frame in one step, but never go past the end of a hand. */
  function leap() {
    const end = frames.findIndex(({ scene }) => scene.result);
    const passed = frames.splice(0, end < 0 ? frames.length : end + 1);
    show({ ...passed[passed.length - 1], beats: passed.flatMap(({ beats }) => beats) });
  }

  return {
    run,
    isBusy: () => frames.length > 0,
    newest: () => frames.at(-1),
    /** @param {Frame} frame */
    push(frame) {
      frames.push(frame);
      run();
    },
    skip() {
      if (frames.length) leap();
      run();
    },
    clear() {
      frames.length = 0;
      shownAt = performance.now();
      run();
    },
    /** @returns {Promise<void>} */
    settled: () => new Promise((resolve) => (frames.length ? watchers.push(resolve) : resolve())),
  };
}
