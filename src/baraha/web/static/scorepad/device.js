/** The pads that this browser has opened. */

import { recall, remember } from "../storage.js";

/** @typedef {{id: string, title: string, names: string[], played: number, at: number}} Known */

/** @returns {Known[]} The latest first. */
export function knownPads() {
  return recall("pads", []);
}

/** @param {string} id */
export function forgetPad(id) {
  remember(
    "pads",
    knownPads().filter((pad) => pad.id !== id),
  );
}

/** @param {import("./types.js").Sheet} sheet */
export function rememberPad({ id, title, setup, played }) {
  const others = knownPads().filter((pad) => pad.id !== id);
  remember("pads", [{ id, title, names: setup.names, played, at: Date.now() }, ...others]);
}
