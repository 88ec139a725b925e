/** The playing surface. It knows neither rules nor transport: frames come in, and moves go out. See types.js. */

import { el, fill } from "../dom.js";
import { createSurface } from "./surface.js";

/** @import { Board, BoardOptions } from "./types.js" */

/**
 * @param {HTMLElement} element
 * @param {BoardOptions} options
 * @returns {Board}
 */
export function createBoard(element, options) {
  const root = el("div", { class: "board cloth", "data-game": options.game });
  fill(element, root);

  // Only this game's script is fetched. Calls that come before it wait, in their order.
  /** @type {Board | undefined} */
  let surface;
  const loaded = import(`./${options.game}.js`).then(({ createTable }) => createSurface(root, createTable, options));
  /** @type {((board: Board) => void)[]} */
  const early = [];
  const ready = loaded.then((board) => {
    for (let call = early.shift(); call; call = early.shift()) call(board);
    surface = board;
    return board;
  });
  /** @param {(board: Board) => void} call */
  const whenLoaded = (call) => void (surface ? call(surface) : early.push(call));

  return {
    show: (frame) => whenLoaded((board) => board.show(frame)),
    jump: (frame) => whenLoaded((board) => board.jump(frame)),
    amend: (changes) => whenLoaded((board) => board.amend(changes)),
    highlight: (marks) => whenLoaded((board) => board.highlight(marks)),
    say: (text) => whenLoaded((board) => board.say(text)),
    settled: () => ready.then((board) => board.settled()),
    destroy() {
      root.remove();
      whenLoaded((board) => board.destroy());
    },
  };
}
