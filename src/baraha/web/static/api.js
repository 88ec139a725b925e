/** Requests to the server, which fail with a message that a player can be shown. */

import { toast } from "./dom.js";
import { _ } from "./i18n.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export function unreachable() {
  return new Refusal({ code: "unreachable", message: _("There is no connection just now. Please try again.") });
}

/**
 * GET a path, or POST a `body` to it, and give the JSON answer.
 * @param {string} path
 * @param {{body?: unknown, token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { body, token } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const request = { method: body === undefined ? "GET" : "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw answer?.message ? new Refusal(answer) : unreachable();
}

/**
 * Run an action, and show the player its refusal if there is one.
 * @param {() => unknown} action
 */
export async function reporting(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  }
}

/** @type {WeakSet<object>} */
const busy = new WeakSet();

/**
 * A listener that runs an action, ignores a second tap while it runs, and shows the player a refusal.
 * @param {(event: Event) => unknown} action
 * @returns {(event: Event) => Promise<void>}
 */
export function attempt(action) {
  return async (event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (busy.has(control)) return;
    busy.add(control);
    control.setAttribute("aria-busy", "true");
    try {
      await reporting(() => action(event));
    } finally {
      busy.delete(control);
      control.removeAttribute("aria-busy");
    }
  };
}
