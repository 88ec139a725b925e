/** Who sits where, and the table's settings. Before play they fill the page; after that they are in the menu. */

import { attempt } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { recall } from "../storage.js";
import { openSeatSheet, sitDown } from "./seat-sheet.js";
import { showInvitation } from "./sharing.js";

/** @import { Device } from "./device.js" */

const CLOCKS = [0, 30, 60, 120, 300, 3600, 86400];

/** @param {number} seconds */
function clockWords(seconds) {
  if (seconds === 0) return _("No clock");
  if (seconds % 3600 === 0) return ngettext("{n} hour", "{n} hours", seconds / 3600);
  if (seconds % 60 === 0) return ngettext("{n} minute", "{n} minutes", seconds / 60);
  return ngettext("{n} second", "{n} seconds", seconds);
}

/**
 * @param {Device} device
 * @param {number} seat
 */
function roles(device, seat) {
  const { room, table } = device.state;
  const { bot, open, stand_in, online } = room.seats[seat];
  /** @type {Record<string, string>} */
  const levels = { easy: _("Easy bot"), normal: _("Normal bot"), expert: _("Expert bot") };
  const isPartner = table.sides.some((side) => side.includes(seat) && side.includes(room.seat ?? -1));
  const words = [
    device.at(seat) ? (device.seated.length > 1 ? _("Here") : _("You")) : isPartner && _("Partner"),
    seat === room.host && _("Host"),
    bot && (levels[bot] ?? _("Bot")),
    stand_in ? _("Bot standing in") : !bot && !open && !online && _("Away"),
  ];
  return words.filter(Boolean).join(" · ");
}

/**
 * Draw a seat's button at its place round the table. Seat 0 is at the bottom for everyone.
 * @param {Device} device
 * @param {HTMLElement} button
 * @param {number} seat
 */
function drawSeat(device, button, seat) {
  const { room, table } = device.state;
  const { name, open, bot } = room.seats[seat];
  const direction = "clockwise" in find("#table").dataset ? -1 : 1;
  const angle = (2 * Math.PI * seat) / room.seats.length;
  button.style.setProperty("--across", (direction * Math.sin(angle)).toFixed(3));
  button.style.setProperty("--down", Math.cos(angle).toFixed(3));
  const side = table.sides.length < room.seats.length ? table.sides.findIndex((each) => each.includes(seat)) : 0;
  button.className = `chair side-${side} ${open ? "vacant" : ""} ${Math.cos(angle) < -0.1 ? "far" : ""}`;
  fill(
    button,
    el("span", { class: "chair-face", "aria-hidden": "true" }, open ? icon("plus") : bot ? icon("bot") : [...name][0]),
    el("strong", {}, open ? _("Open seat") : name),
    el("small", {}, roles(device, seat)),
  );
}

/**
 * Wire up the lobby, and give the function that brings it up to date.
 * @param {Device} device
 * @param {string} title The game's title.
 */
export function createLobby(device, title) {
  /** @type {HTMLInputElement} */
  const name = find("#guest-name");
  /** @type {HTMLSelectElement} */
  const clock = find("#turn-clock");
  /** @type {HTMLInputElement} */
  const hints = find("#hints");
  /** @type {HTMLFieldSetElement} */
  const settings = find("#table-settings");
  const [seats, invitation] = [find("#seats"), find("#invitation")];
  let drawn = "";

  /** @param {{clock?: number, hints?: boolean}} change */
  const configure = (change) => device.main.ask({ type: "configure", ...change }).finally(drawSettings);
  const firstOpen = () => device.state.room.seats.findIndex(({ open }) => open);
  name.value = recall("name", "");
  find("#sit-down").onsubmit = attempt(() => sitDown(device, firstOpen(), name.value));
  find("#open-invite").addEventListener("click", () => showInvitation(invitation, device.id, title));
  find("#my-seat").addEventListener("click", () => openSeatSheet(device, device.main.seat ?? 0));
  clock.onchange = attempt(() => configure({ clock: Number(clock.value) }));
  hints.onchange = attempt(() => configure({ hints: hints.checked }));

  function drawSettings() {
    const { room } = device.state;
    const choices = [...new Set([...CLOCKS, room.clock ?? 0])].sort((a, b) => a - b);
    if (clock.length !== choices.length) {
      fill(
        clock,
        choices.map((value) => el("option", { value }, clockWords(value))),
      );
    }
    clock.value = String(room.clock ?? 0);
    hints.checked = room.hints;
    settings.disabled = !device.mayHost;
    find("#host-only").hidden = device.mayHost;
  }

  function drawWords() {
    const { room, table } = device.state;
    const open = room.seats.filter((seat) => seat.open).length;
    const waiting = ngettext("Waiting for {n} more player", "Waiting for {n} more players", open);
    find("#lobby-title").textContent = room.seat === null ? _("Come and play {game}!", { game: title }) : waiting;
    const help = [
      table.sides.length < room.seats.length && _("Partners sit opposite each other."),
      room.seat === null ? _("Tap a seat to choose it.") : _("Tap a seat to change it."),
      room.watchers > 0 &&
        room.seat !== null &&
        ngettext("{n} person is watching.", "{n} people are watching.", room.watchers),
    ];
    find("#seats-help").textContent = help.filter(Boolean).join(" ");
  }

  /** @param {import("./types.js").Message} message */
  return function update(message) {
    const { room, table } = device.state;
    const isLobby = room.phase === "lobby";
    // Again after each reconnection, since the server may have been started anew to open it to the home network.
    if (isLobby && room.seat !== null && message.type === "state") showInvitation(invitation, device.id, title);
    const key = JSON.stringify([room, device.seated.map(({ seat }) => seat)]);
    if (key === drawn) return;
    if (!drawn) {
      name.maxLength = table.name_length;
      const buttons = room.seats.map((_seat, seat) =>
        el("button", { type: "button", onclick: () => openSeatSheet(device, seat) }),
      );
      fill(seats, buttons);
    }
    drawn = key;
    for (const [seat, button] of [...seats.querySelectorAll("button")].entries()) drawSeat(device, button, seat);
    drawSettings();
    drawWords();
    find("#lobby").hidden = !isLobby;
    find("#sit-down").hidden = room.seat !== null;
    find("#lobby-invitation").hidden = find("#my-seat").hidden = room.seat === null;
    for (const entry of ["players", "invite", "records", "seal"]) find(`#open-${entry}`).hidden = isLobby;
    if (!isLobby && seats.closest("#lobby")) {
      find("#players-seats").append(seats, find("#seats-help"));
      find("#players .sheet-body").append(settings);
      find("#invite .sheet-body").append(invitation);
    }
  };
}
