/** The board with its controls. It either replays the record or lets the player try again from some point. */

import { el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { createFindings } from "./findings.js";
import { createReplay } from "./replay.js";
import { createRetry } from "./retry.js";

/** @import { Replay } from "./types.js" */

/** @param {(seat: number) => void} onSeat */
export function createStage(onSeat) {
  const root = find("#stage");
  /** @type {HTMLSelectElement} */
  const seats = find("#seat");
  const eye = find("#open-cards");
  const findings = createFindings({ show: (number) => showReplay(number - 1), retry: (number) => retry(number - 1) });
  /** @type {Replay | undefined} */
  let opened;
  /** @type {ReturnType<typeof createReplay> | undefined} */
  let replay;
  /** @type {ReturnType<typeof createRetry> | undefined} */
  let game;

  function stopRetry() {
    game?.destroy();
    game = undefined;
    root.dataset.mode = "replay";
  }

  /** @param {number} [position] */
  function showReplay(position) {
    stopRetry();
    replay?.go(position);
    if (position !== undefined) find("#forward").focus();
  }

  /** @param {number} position */
  function retry(position) {
    if (!opened || !replay) return;
    const { record } = opened;
    // From the very end there would be nothing left to try.
    const start = position < record.moves.length || !replay.isOver() ? position : 0;
    stopRetry();
    replay.leaveAt(start);
    root.dataset.mode = "retry";
    find("#retry-title").textContent = _("Again from move {number}", { number: start + 1 });
    game = createRetry({ ...record, moves: record.moves.slice(0, start) }, Number(seats.value));
    find("#board").focus();
  }

  function takeSeat() {
    if (!opened) return;
    const [seat, current] = [Number(seats.value), replay];
    onSeat(seat);
    current?.watch(seat, eye.getAttribute("aria-pressed") === "true");
    findings.review(opened.record, seat, (review) => current?.annotate(review));
  }

  function close() {
    stopRetry();
    replay?.destroy();
    findings.clear();
    [opened, replay] = [undefined, undefined];
    root.hidden = true;
    document.body.classList.remove("on-stage");
  }

  seats.addEventListener("change", takeSeat);
  eye.addEventListener("click", () => {
    const isOpen = eye.getAttribute("aria-pressed") !== "true";
    eye.setAttribute("aria-pressed", String(isOpen));
    replay?.watch(Number(seats.value), isOpen);
  });
  for (const id of ["#try", "#again"]) find(id).addEventListener("click", () => retry(replay?.position() ?? 0));
  find("#return").addEventListener("click", () => showReplay(replay?.position()));

  return {
    close,
    /** @param {Replay} first */
    open(first) {
      close();
      opened = first;
      root.hidden = false;
      document.body.classList.add("on-stage");
      fill(
        seats,
        first.record.names.map((name, seat) => el("option", { value: seat, selected: seat === first.seat }, name)),
      );
      eye.setAttribute("aria-pressed", "false");
      replay = createReplay(first);
      takeSeat();
      findings.reveal();
    },
  };
}
