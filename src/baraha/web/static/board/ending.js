/** The end of a hand and of a match: what the prompt says, and the way from one sheet to the next. */

import { el, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { isBusyElsewhere } from "./keys.js";
import { namesOf } from "./places.js";
import { handOutcome, matchOutcome, scoreSheet, sheetButton } from "./sheets.js";
import { sound } from "./sound.js";

/** @import { Action, BoardOptions, Move, Prompt, Table, View } from "./types.js" */

/**
 * @param {Table} table
 * @param {ReturnType<typeof import("./sheets.js").createSheets>} sheets
 * @param {BoardOptions} options
 * @param {() => View} view
 * @param {(move: Move) => unknown} send
 */
export function createEnding(table, sheets, options, view, send) {
  let timer = 0;

  function owesNext() {
    const { match, waiting, scene, readOnly } = view().frame;
    if (!match || match.winners.length || !scene.result || scene.seat === null || readOnly) return false;
    return waiting?.includes(scene.seat) ?? true;
  }

  function next() {
    sheets.close();
    if (owesNext()) send("next");
  }

  function openResult() {
    const { frame } = view();
    clearTimeout(timer);
    const button = frame.match?.winners.length
      ? sheetButton("final", _("See the final score"), openScores)
      : owesNext() && sheetButton("next", _("Next hand"), next);
    sheets.open("result", handOutcome(frame), [...table.result(view()), reviewLink()], button);
  }

  function reviewLink() {
    const hand = view().frame.match?.hand;
    if (!hand || !options.reviewAt) return false;
    return el(
      "a",
      { class: "button", href: options.reviewAt(hand) },
      icon("history"),
      _("Review hand {hand}", { hand }),
    );
  }

  function openScores() {
    const { frame } = view();
    const { match } = frame;
    if (!match) return;
    const isOver = match.winners.length > 0;
    const { onRematch } = options;
    const rematch = () => {
      sheets.close();
      onRematch?.();
    };
    const button = isOver
      ? Boolean(onRematch) && frame.scene.seat !== null && sheetButton("rematch", _("Play again"), rematch)
      : owesNext() && sheetButton("next", _("Next hand"), next);
    sheets.open(
      "scores",
      isOver ? matchOutcome(frame, match) : _("Score sheet"),
      scoreSheet(frame, match, table),
      button,
    );
  }

  return {
    openScores,
    /**
     * Let the last move be seen, and then open the result.
     * @param {number} delay
     */
    arrive(delay) {
      const { seat, sides, result } = view().scene;
      const isOurs = sides.some((side) => side.includes(seat ?? -1) && side.includes(result?.winner ?? -1));
      if (delay) sound(isOurs ? "win" : "end");
      clearTimeout(timer);
      if (options.autoResult !== false) timer = setTimeout(() => isBusyElsewhere() || openResult(), delay);
    },
    close() {
      clearTimeout(timer);
      if (sheets.kind() === "result" || sheets.kind() === "scores") sheets.close();
    },
    /** @returns {Prompt} */
    prompt() {
      const { frame } = view();
      const { match, waiting } = frame;
      const note = handOutcome(frame);
      if (match?.winners.length) return { note, text: matchOutcome(frame, match) };
      if (owesNext() || !waiting?.length) return { text: note };
      return { note, text: _("Waiting for {names}.", { names: namesOf(frame, waiting) }) };
    },
    /**
     * One harmless button, since it takes the place of those that the player was just pressing.
     * @returns {Action[]}
     */
    actions: () => [
      { id: "result", label: owesNext() ? _("Result and next hand") : _("See the result"), run: openResult },
    ],
  };
}
