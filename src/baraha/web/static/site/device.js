/** The people who sit at a table from this device: usually one, none for an onlooker, several for pass-and-play. */

import { toast } from "../dom.js";
import { _ } from "../i18n.js";
import { Connection } from "./connection.js";
import { keepTicket, ticket } from "./tickets.js";

/** @import { Message, State } from "./types.js" */

export class Device {
  /** @type {Connection[]} */
  connections = [];
  /** @type {WeakSet<Connection>} */
  #hadSeat = new WeakSet();
  /** The last person to sit down starts the deal, and must not be shown the cards of another on this device. */
  #isSeating = false;

  /**
   * @param {string} id
   * @param {(connection: Connection, message: Message) => void} listener Called once every seat has its state.
   */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    const tokens = ticket(id)?.tokens ?? [];
    for (const token of tokens.length ? tokens : [null]) this.#connect(token);
    const wake = () => {
      if (!document.hidden) for (const connection of this.connections) connection.wake();
    };
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
    for (const event of ["visibilitychange", "resume"]) document.addEventListener(event, wake);
  }

  get seated() {
    return this.connections.filter(({ seat }) => seat !== null);
  }

  /** The connection that speaks for the device: the host's, if the host is here. */
  get main() {
    const { seated } = this;
    return seated.find(({ seat, state }) => seat === state?.room.host) ?? seated[0] ?? this.connections[0];
  }

  get state() {
    return /** @type {State} */ (this.main.state);
  }

  get isReady() {
    return !this.#isSeating && this.connections.every(({ state }) => state);
  }

  /** Whether to offer the host's commands. While the host is away, the server lets the others use them. */
  get mayHost() {
    const { seat, host, seats } = this.state.room;
    return seat !== null && (host === null || host === seat || !seats[host].online);
  }

  /** @param {number} seat */
  at(seat) {
    return this.connections.find((connection) => connection.seat === seat);
  }

  /**
   * Send a command that is answered with a seat's token, and play that seat here from now on.
   * @param {Message} command
   */
  async takeSeat(command) {
    this.#isSeating = true;
    try {
      const { token } = await this.main.ask(command);
      // Another tab may have taken a seat since this one was opened.
      const tokens = new Set([...this.tokens, token, ...(ticket(this.id)?.tokens ?? [])]);
      keepTicket(this.id, this.state.table.game, [...tokens]);
      this.#connect(token);
    } finally {
      this.#isSeating = false;
      this.#hear(this.main, { type: "room" });
    }
  }

  get tokens() {
    return this.seated.map(({ token }) => token ?? "");
  }

  /** @param {string | null} token */
  #connect(token) {
    this.connections.push(new Connection(this.id, token, (connection, message) => this.#hear(connection, message)));
  }

  /**
   * @param {Connection} connection
   * @param {Message} message
   */
  #hear(connection, message) {
    if (connection.seat !== null) this.#hadSeat.add(connection);
    else if (this.#hadSeat.delete(connection)) toast(_("That seat is no longer played on this device."));
    if (this.isReady) {
      const kept = this.seated.length ? this.seated : [this.main];
      for (const spare of this.connections) if (!kept.includes(spare)) spare.close();
      this.connections = kept;
    }
    this.listener(connection, message);
  }
}
