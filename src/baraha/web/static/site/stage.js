/** Feeds the board from the sockets. When people share the device, it draws a curtain between their turns. */

import { api, Refusal } from "../api.js";
import { createBoard } from "../board/board.js";
import { asset, el, fill, find } from "../dom.js";
import { _ } from "../i18n.js";
import { reviewAddress } from "./past.js";

/** @import { Board, Frame } from "../board/types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Device } from "./device.js" */
/** @import { Message, State } from "./types.js" */

const LAST_LOOK_MS = 700;
const RECAP_LINES = 4;

const stateOf = (/** @type {Connection} */ connection) => /** @type {State} */ (connection.state);

/**
 * Whether a seat has something to choose. The server plays a forced pass, so nobody is called for that.
 * @param {Connection} connection
 */
export function mustDecide(connection) {
  const { scene, room } = stateOf(connection);
  if (!scene || scene.result || room.seat === null || room.seats[room.seat].stand_in) return false;
  return scene.legal.some((move) => move !== "pass");
}

/** @param {State} state */
function presence({ room, waiting }) {
  const seats = room.seats.map(({ name, bot, stand_in, online }) => ({ name, bot: bot ?? stand_in, online }));
  return { seats, waiting, hints: room.hints && room.seat !== null };
}

/**
 * @param {State} state
 * @param {State["beats"]} beats
 */
function frameOf(state, beats) {
  const { scene, match, version } = state;
  return /** @type {Frame} */ ({ scene, beats, match, version, ...presence(state) });
}

export class Stage {
  /**
   * Whose cards are showing.
   * @type {Connection | null}
   */
  viewer = null;
  /** @type {Board | null} */
  #board = null;
  /** @type {State | null} */
  #fed = null;
  #people = 0;
  #shownVersion = 0;
  #isHandingOver = false;
  #curtainKey = "";
  #slot = find("#board");
  #curtain = find("#curtain");

  /**
   * @param {Device} device
   * @param {() => unknown} onRematch
   */
  constructor(device, onRematch) {
    this.device = device;
    this.onRematch = onRematch;
  }

  /**
   * @param {Connection} connection
   * @param {Message} message
   */
  receive(connection, message) {
    const { connections, seated, main } = this.device;
    if (!connections.every(({ state }) => state?.scene)) return;
    const isShared = seated.length > 1;
    if (this.viewer) {
      const { match, room } = stateOf(this.viewer);
      // Everyone looks at the end of a hand together, so the next deal must not appear in front of them.
      const isNewDeal = isShared && match.hand !== this.#fed?.match.hand;
      const isReseated = room.seat !== this.#fed?.room.seat || !connections.includes(this.viewer);
      if (isNewDeal || isReseated || seated.length > this.#people) this.#cover();
    }
    this.#people = seated.length;
    if (this.viewer) {
      this.#feed(connection === this.viewer && message.type === "update" ? message.beats : null);
      this.#handOver();
    } else if (!isShared || seated.every(({ state }) => state?.scene?.result)) {
      this.#reveal(this.#yetToGoOn()[0] ?? main);
    } else this.#drawCurtain();
  }

  /** @param {State["beats"] | null} beats Those of the viewer's update, if that is what has come. */
  #feed(beats) {
    const state = stateOf(/** @type {Connection} */ (this.viewer));
    if (state === this.#fed) return;
    if (beats) this.#board?.show(frameOf(state, beats));
    else if (state.version === this.#fed?.version) this.#board?.amend(presence(state));
    else this.#jump(state);
    this.#fed = state;
  }

  /** @param {State} state */
  #jump(state) {
    this.#fed = state;
    this.#shownVersion = state.version;
    this.#board?.jump(frameOf(state, state.beats));
  }

  /** @param {Connection} viewer */
  #reveal(viewer) {
    const { table } = stateOf(viewer);
    const element = el("div");
    this.viewer = viewer;
    this.#curtain.hidden = true;
    this.#curtainKey = "";
    fill(this.#curtain);
    this.#slot.hidden = false;
    fill(this.#slot, element);
    this.#board = createBoard(element, {
      game: table.game,
      onMove: (move) => this.#play(viewer, move),
      explain: (move) => viewer.ask({ type: "check", move }).then(() => "", reasonOf),
      onHint: () => api(`/api/tables/${table.id}/hint`, { token: viewer.token }),
      onRematch: viewer.seat === null ? undefined : this.onRematch,
      reviewAt: (hand) => reviewAddress(table.id, hand),
      onShown: (frame) => {
        this.#shownVersion = Reflect.get(frame, "version");
      },
    });
    this.#jump(stateOf(viewer));
  }

  /**
   * A move answers the position that its player was looking at, which need not be the newest.
   * @param {Connection} viewer
   * @param {string} move
   */
  #play(viewer, move) {
    if (move !== "next") return viewer.ask({ type: "move", move, version: this.#shownVersion });
    return Promise.all(
      this.#yetToGoOn().map((each) => each.ask({ type: "move", move, version: stateOf(each).version })),
    );
  }

  #yetToGoOn() {
    return this.device.seated.filter(({ seat, state }) => state?.waiting?.includes(/** @type {number} */ (seat)));
  }

  /** Take the whole board out of the page, so that nothing of the hand stays in its cards, labels or log. */
  #cover() {
    this.#board?.destroy();
    this.#board = this.viewer = this.#fed = null;
    fill(this.#slot);
    this.#slot.hidden = true;
  }

  /** Once the player has seen what followed their move, hide their cards if someone else here must decide. */
  async #handOver() {
    const board = this.#board;
    const isDue = () => this.viewer && !mustDecide(this.viewer) && this.device.seated.some(mustDecide);
    if (this.#isHandingOver || !board || !isDue()) return;
    this.#isHandingOver = true;
    await board.settled();
    await new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS));
    this.#isHandingOver = false;
    if (isDue()) this.hideCards();
  }

  hideCards() {
    this.#cover();
    this.#drawCurtain();
  }

  #drawCurtain() {
    const { seated, state } = this.device;
    const due = seated.find(mustDecide);
    const nameOf = (/** @type {Connection} */ { seat }) => state.room.seats[seat ?? 0].name;
    const recap = due ? sinceLastTurn(stateOf(due)) : [];
    const key = JSON.stringify([due?.seat, seated.map(nameOf), recap]);
    if (key === this.#curtainKey) return;
    this.#curtainKey = key;
    const buttons = (due ? [due] : seated).map((connection) =>
      el(
        "button",
        { type: "button", class: `button large ${due ? "primary" : ""}`, onclick: () => this.#reveal(connection) },
        _("I am {name}: show my cards", { name: nameOf(connection) }),
      ),
    );
    const backs = [0, 1, 2].map(() => el("img", { src: asset("art/back.svg"), alt: "", class: "card-art" }));
    fill(
      this.#curtain,
      el("div", { class: "card-fan" }, backs),
      el("h2", {}, due ? _("Pass to {name}", { name: nameOf(due) }) : _("Waiting for the others")),
      recap.length > 0 &&
        el(
          "ul",
          {},
          recap.map((text) => el("li", {}, text)),
        ),
      buttons,
    );
    this.#curtain.hidden = false;
    // Not the button: one Enter too many from the last player would show the next one's cards.
    this.#curtain.focus();
  }
}

/**
 * What the others have done since a seat last did anything. All of it happened in the open.
 * @param {State} state
 */
function sinceLastTurn({ beats, room }) {
  const own = beats.map(({ seat }) => seat).lastIndexOf(room.seat ?? -1);
  return beats
    .slice(own + 1)
    .slice(-RECAP_LINES)
    .map(({ text }) => text);
}

/** @param {unknown} error */
function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
