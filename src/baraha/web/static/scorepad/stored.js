/** The pad as the server last told it, kept fresh, and the way to change it. */

import { api, Refusal } from "../api.js";

/** @import { Sheet } from "./types.js" */

const POLL_MS = 2000;

/** Fires "change" when `sheet` has been replaced, and "reach" when the connection comes or goes. */
export class StoredPad extends EventTarget {
  isReachable = true;
  #hands = 20;
  #isPolling = false;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    super();
    this.sheet = sheet;
    this.path = `/api/pads/${sheet.id}`;
    setInterval(() => this.#poll(), POLL_MS);
    document.addEventListener("visibilitychange", () => this.#poll());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#poll());
  }

  get lastHand() {
    return this.sheet.hands[0]?.id ?? 0;
  }

  /**
   * Store an edit. After a refusal the sheet is up to date, so that the player can see what they ran into.
   * @param {{type: string, seen: number} & Record<string, unknown>} edit
   */
  async edit(edit) {
    try {
      this.#take(await api(`${this.path}/edits?hands=${this.#hands}`, { body: edit }));
    } catch (error) {
      await this.#refresh();
      throw error;
    }
  }

  async showEarlier() {
    this.#hands *= 5;
    this.#take(await api(`${this.path}?hands=${this.#hands}`));
  }

  async #poll() {
    if (document.hidden || this.#isPolling) return;
    this.#isPolling = true;
    await this.#refresh();
    this.#isPolling = false;
  }

  async #refresh() {
    try {
      this.#take(await api(`${this.path}?hands=${this.#hands}&after=${this.sheet.version}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#reach(false);
    }
  }

  /** @param {Sheet} sheet Only its version, when nothing has changed. Answers may overtake each other. */
  #take(sheet) {
    this.#reach(true);
    if (!sheet.hands || sheet.version < this.sheet.version) return;
    this.sheet = sheet;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} isReachable */
  #reach(isReachable) {
    if (isReachable === this.isReachable) return;
    this.isReachable = isReachable;
    this.dispatchEvent(new Event("reach"));
  }
}

/**
 * Whether an edit was refused because the pad had changed. Its writer has then been told, and may insist.
 * @param {Refusal} refusal
 */
export function isConflict({ code }) {
  return code === "hand_added" || code.endsWith("_changed");
}
