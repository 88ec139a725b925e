/** One seat's socket. It keeps that seat's picture of the table, and comes back by itself when the line drops. */

import { Refusal, unreachable } from "../api.js";

/** @import { Message, State } from "./types.js" */

const GONE = 4404;
const ANSWER_MS = 8000;
const CONNECT_MS = 15000;
const HEARTBEAT_MS = 25000;
const LONGEST_RETRY_MS = 5000;

/** What the server says to a move that it has had before. */
const ALREADY_PLAYED = ["stale_version", "not_your_turn"];

/**
 * @typedef {object} Pending
 * @property {Message} command
 * @property {number} sends
 * @property {(reply: Message) => void} resolve
 * @property {(error: Error) => void} reject
 */

export class Connection {
  /** @type {State | null} */
  state = null;
  isOnline = false;
  isGone = false;
  /** When the turn clock runs out, on the clock of `Date.now()`; 0 when none is running. */
  deadline = 0;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #failures = 0;
  #watchdog = 0;
  #retry = 0;
  #heartbeat = setInterval(() => this.wake(), HEARTBEAT_MS);

  /**
   * @param {string} tableId
   * @param {string | null} token
   * @param {(connection: Connection, message: Message) => void} listener Also hears `{type: "offline"}`.
   */
  constructor(tableId, token, listener) {
    this.tableId = tableId;
    this.token = token;
    this.listener = listener;
    this.#connect();
  }

  get seat() {
    return this.state?.room.seat ?? null;
  }

  /**
   * Send a command as soon as there is a line, and give the server's reply.
   * @param {Message} command
   * @returns {Promise<Message>}
   */
  ask(command) {
    return new Promise((resolve, reject) => {
      const pending = { command: { ...command, id: ++this.#lastId }, sends: 0, resolve, reject };
      this.#pending.set(this.#lastId, pending);
      if (this.isOnline) this.#send(pending);
    });
  }

  /** Find out whether the line is alive: a phone that slept or changed its network is not told when it dies. */
  wake() {
    if (this.isOnline) this.ask({ type: "ping" }).catch(() => {});
    else if (!this.#socket && !this.isGone) this.#connect();
  }

  close() {
    clearInterval(this.#heartbeat);
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.tableId}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(code === GONE);
    this.#socket = socket;
    this.#watch(CONNECT_MS);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#watch(0);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.isOnline = false;
  }

  /** @param {boolean} isGone */
  #drop(isGone) {
    this.#hangUp();
    this.isGone = isGone;
    for (const [id, { command, sends, reject }] of this.#pending) {
      // A move names the version that it answers, so it is safe to send again. Anything else might happen twice.
      if (isGone || (sends > 0 && command.type !== "move")) {
        this.#pending.delete(id);
        reject(unreachable());
      }
    }
    const delay = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    if (!isGone) this.#retry = setTimeout(() => this.#connect(), delay);
    this.listener(this, { type: "offline" });
  }

  /** @param {number} ms How long the server has to say something before the line counts as dead; 0 for ever. */
  #watch(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = ms && setTimeout(() => this.#drop(false), ms);
  }

  /** @param {Pending} pending */
  #send(pending) {
    pending.sends++;
    this.#socket?.send(JSON.stringify(pending.command));
    if (!this.#watchdog) this.#watch(ANSWER_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    const isAnswer = message.type === "reply" || message.type === "error";
    if (isAnswer) this.#settle(message);
    else this.#apply(message);
    if (message.type === "state" && !this.isOnline) {
      this.isOnline = true;
      this.#failures = 0;
      for (const pending of this.#pending.values()) this.#send(pending);
    }
    if (this.isOnline) this.#watch(this.#pending.size ? ANSWER_MS : 0);
    if (!isAnswer) this.listener(this, message);
  }

  /** @param {Message} answer */
  #settle(answer) {
    const pending = this.#pending.get(answer.id);
    if (!pending) return;
    this.#pending.delete(answer.id);
    if (answer.type === "reply" || (pending.sends > 1 && ALREADY_PLAYED.includes(answer.code))) pending.resolve(answer);
    else pending.reject(new Refusal({ code: answer.code, message: answer.message }));
  }

  /** @param {Message} message */
  #apply(message) {
    const { type, ...fields } = message;
    const old = this.state;
    if (type === "state") this.state = /** @type {State} */ (fields);
    else if (!old) return;
    else if (type === "room") this.state = { ...old, room: /** @type {State["room"]} */ (fields) };
    else if (type === "said") this.state = { ...old, chat: [...old.chat.slice(-199), fields.line] };
    else if (type === "update") {
      const { version, scene, waiting, match = old.match } = fields;
      const beats = match.hand === old.match.hand ? [...old.beats, ...fields.beats] : fields.beats;
      this.state = { ...old, version, scene, waiting, match, beats };
    }
    if (type === "state" || type === "update") this.deadline = fields.seconds ? Date.now() + 1000 * fields.seconds : 0;
  }
}
