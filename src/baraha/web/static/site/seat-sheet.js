/** What can be done with one seat: by its player, by the host, or by someone who has just come in. */

import { attempt } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { fetchInvitation, linkBox, localOnlyNotice, qrCode } from "./sharing.js";

/** @import { Child } from "../dom.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Device } from "./device.js" */
/** @import { Message } from "./types.js" */

/** @type {HTMLDialogElement} */
const dialog = find("#seat");

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
function present(title, ...children) {
  find("h2", dialog).textContent = title;
  fill(find(".sheet-body", dialog), ...children);
  if (dialog.open) find("[data-closes]", dialog).focus();
  else dialog.showModal();
}

/** @type {(symbol: string, label: string, action: () => unknown) => HTMLElement} */
const entry = (symbol, label, action) =>
  el("button", { type: "button", onclick: attempt(action) }, icon(symbol), label);

/** @type {(connection: Connection, command: Message) => () => Promise<void>} */
const sending = (connection, command) => () => connection.ask(command).then(() => dialog.close());

/** @type {(question: string, detail: string, label: string, action: () => unknown) => () => void} */
const confirming = (question, detail, label, action) => () =>
  present(
    question,
    el("p", {}, detail),
    el("button", { type: "button", class: "button danger", onclick: attempt(action) }, label),
    el("button", { type: "button", class: "button", "data-closes": true }, _("Cancel")),
  );

/**
 * Take a seat under a name. The first name used on a device is the one that it remembers.
 * @param {Device} device
 * @param {number} seat
 * @param {string} name
 */
export async function sitDown(device, seat, name) {
  const isFirst = device.seated.length === 0;
  await device.takeSeat({ type: "sit", seat, name, take_over: Boolean(device.state.room.seats[seat].bot) });
  if (isFirst) remember("name", name.trim());
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/**
 * @param {Device} device
 * @param {{label: string, name: string, button: string}} words
 * @param {(name: string) => unknown} action
 */
function nameForm(device, { label, name, button }, action) {
  const maxlength = device.state.table.name_length;
  const input = el("input", { value: name, required: true, maxlength, autocapitalize: "words" });
  return el(
    "form",
    { class: "stack", onsubmit: attempt(() => action(input.value)) },
    el("label", { class: "field" }, el("span", {}, label), input),
    el("button", { class: "button primary large" }, button),
  );
}

/**
 * @param {Connection} connection
 * @param {number | null} seat Another person's seat, to hand back; null for one's own.
 * @param {string} title
 * @param {string} advice
 */
async function showPrivateLink(connection, seat, title, advice) {
  const asked = [connection.ask({ type: "link", seat }), fetchInvitation(connection.tableId)];
  const [{ url, qr }, { local_only }] = /** @type {Message[]} */ (await Promise.all(asked));
  present(title, el("p", {}, advice), local_only && localOnlyNotice(), qrCode(qr), linkBox(url, title));
}

/**
 * @param {Device} device
 * @param {Connection} own
 * @param {import("./types.js").Seat} seat
 */
function ownEntries(device, own, { name, stand_in }) {
  const { phase } = device.state.room;
  const rename = async (/** @type {string} */ typed) => {
    await sending(own, { type: "rename", name: typed })();
    if (device.seated.length === 1) remember("name", typed.trim());
  };
  const renaming = { label: _("Your name"), name, button: _("Save") };
  const advice = _("Open this link on your other device. Keep it to yourself: whoever has it can take your seat.");
  const consequence =
    phase === "lobby"
      ? _("Someone else can then take it.")
      : _("A bot takes it for good, and the game leaves your history.");
  const leave = confirming(_("Give up your seat?"), consequence, _("Give up my seat"), sending(own, { type: "leave" }));
  return [
    entry("edit", _("Change my name"), () => present(_("Change my name"), nameForm(device, renaming, rename))),
    entry("qr", _("Move to another device"), () => showPrivateLink(own, null, _("Your private link"), advice)),
    (phase === "playing" || phase === "pause") &&
      entry(
        "bot",
        stand_in ? _("I am back") : _("Let a bot play until I am back"),
        sending(own, { type: "stand_in", on: !stand_in }),
      ),
    phase !== "over" && entry("close", _("Give up my seat"), leave),
  ];
}

/**
 * @param {Device} device
 * @param {number} seat
 */
function hostEntries({ main, state }, seat) {
  const { phase, seats } = state.room;
  const { name, open, bot, stand_in } = seats[seat];
  const isLobby = phase === "lobby";
  const giveTo = (/** @type {string} */ to) => sending(main, { type: "set_seat", seat, to });
  if (open || bot) {
    const labels = { easy: _("Seat an easy bot"), normal: _("Seat a normal bot"), expert: _("Seat an expert bot") };
    const levels = Object.entries(labels).filter(([level]) => level !== bot && phase !== "over");
    const bots = levels.map(([level, label]) => entry("bot", label, giveTo(level)));
    return [...bots, isLobby && !open && entry("person", _("Keep this seat for a person"), giveTo("open"))];
  }
  const advice = _("Send this link to {name} alone. It works once, and the whole table is told.", { name });
  const remove = confirming(
    _("Take the seat from {name}?", { name }),
    isLobby ? _("Someone else can then take it.") : _("A bot takes it for good."),
    _("Take the seat away"),
    giveTo(isLobby ? "open" : recall("level", "normal")),
  );
  const isPlaying = phase === "playing" || phase === "pause";
  return [
    entry("share", _("Hand this seat back to {name}", { name }), () =>
      showPrivateLink(main, seat, _("A private link for {name}", { name }), advice),
    ),
    isPlaying &&
      !stand_in &&
      entry("bot", _("Let a bot play until {name} is back", { name }), sending(main, { type: "stand_in", seat })),
    phase !== "over" && entry("close", _("Take the seat away"), remove),
  ];
}

/**
 * @param {Device} device
 * @param {number} seat
 */
export function openSeatSheet(device, seat) {
  const { phase, seats } = device.state.room;
  const { name, open, bot } = seats[seat];
  const title = open ? _("Open seat") : name;
  const own = device.at(seat);
  if (own) return present(title, el("div", { class: "menu" }, ownEntries(device, own, seats[seat])));

  const isFree = (open || Boolean(bot)) && phase !== "over";
  const sit = (/** @type {string} */ typed) => sitDown(device, seat, typed);
  const button = open ? _("Sit down") : _("Take over this seat");
  if (device.seated.length === 0) {
    const lost = _("Is this your seat? Ask the host to tap it and hand it back to you.");
    const words = { label: _("Your name"), name: recall("name", ""), button };
    return present(title, isFree ? nameForm(device, words, sit) : el("p", {}, bot ? _("The match is over.") : lost));
  }
  const sharing = _("Seat someone on this device");
  const swap = { type: "swap", seat };
  const entries = [
    phase === "lobby" &&
      (isFree || device.mayHost) &&
      entry(
        "sort",
        isFree ? _("Move to this seat") : _("Swap seats with {name}", { name }),
        sending(device.main, swap),
      ),
    isFree &&
      entry("plus", sharing, () => present(sharing, nameForm(device, { label: _("Name"), name: "", button }, sit))),
    ...(device.mayHost ? hostEntries(device, seat) : []),
  ];
  const nothing = el("p", {}, _("Only the host can change another player's seat."));
  present(title, entries.some(Boolean) ? el("div", { class: "menu" }, entries) : nothing);
}
