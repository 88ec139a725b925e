/** Playing on from part of a record, against bots. The game lives in this page: it is the record and the new moves. */

import { reporting } from "../api.js";
import { createBoard } from "../board/board.js";
import { find } from "../dom.js";
import { ask } from "./requests.js";

/** @import { Move } from "../board/types.js" */
/** @import { HandRecord, Played } from "./types.js" */

/**
 * @param {HandRecord} record
 * @param {number} seat
 */
export function createRetry(record, seat) {
  /** @type {HTMLSelectElement} */
  const level = find("#level");
  const seats = record.names.map((name, each) => ({ name, bot: each !== seat }));
  let now = record;
  let isDestroyed = false;

  /**
   * @param {Move} [move]
   * @returns {Promise<Played>}
   */
  const request = (move) => ask("retry", now, { seat, move, bots: level.value });

  /** @param {Move} [move] Without one, the bots play up to this seat's turn. */
  async function play(move) {
    const { moves, frames } = await request(move);
    if (isDestroyed) return;
    now = { ...now, moves: [...now.moves, ...moves] };
    if (move === undefined) board.jump({ ...frames[0], seats });
    for (const frame of frames.slice(1)) board.show({ ...frame, seats });
  }

  const board = createBoard(find("#board"), {
    game: record.game,
    onMove: play,
    explain: (move) => request(move).then(() => ""), // it is refused, with the reason
    onHint: () => ask("hint", now),
  });
  reporting(play);

  return {
    destroy() {
      isDestroyed = true;
      board.destroy();
    },
  };
}
