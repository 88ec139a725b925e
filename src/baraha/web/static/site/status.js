/** The top bar and the banner: the line to the server, the turn clock, and what to do next. */

import { attempt } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { recall } from "../storage.js";
import { mustDecide } from "./stage.js";

/** @typedef {[label: string, look: string, run: () => unknown]} Button */
/** @typedef {{text?: string, buttons?: Button[]}} Advice */

/** Most drops are mended sooner than this, and are not worth a word. */
const GRACE_MS = 1500;

/** @param {number} seconds */
function clockFace(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * Give the function that brings the bar and the banner up to date.
 * @param {import("./device.js").Device} device
 * @param {string} title The game's title.
 * @param {() => unknown} onRematch
 */
export function createStatus(device, title, onRematch) {
  const [connection, clock, banner] = [find("#connection"), find("#clock"), find("#banner")];
  const time = el("span");
  let offlineTimer = 0;
  let clockTimer = 0;
  let bannerKey = "";

  function drawConnection() {
    if (device.connections.every(({ isOnline }) => isOnline)) {
      clearTimeout(offlineTimer);
      offlineTimer = 0;
      fill(connection);
    } else {
      offlineTimer ||= setTimeout(
        () => fill(connection, icon("offline"), el("span", {}, _("Reconnecting…"))),
        GRACE_MS,
      );
    }
  }

  function drawClock() {
    clearTimeout(clockTimer);
    const { deadline, isOnline } = device.main;
    if (!deadline || !isOnline || !device.state.room.clock) return fill(clock);
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    time.textContent = clockFace(seconds);
    if (!time.isConnected) fill(clock, icon("clock"), time);
    clock.classList.toggle("urgent", seconds <= 10 && device.seated.some(mustDecide));
    if (seconds > 0) clockTimer = setTimeout(drawClock, 1000);
  }

  /** @returns {Advice} */
  function advice() {
    const { room } = device.state;
    const absent = device.seated.find(({ seat }) => room.seats[seat ?? 0].stand_in);
    if (room.rematch) return { text: _("A rematch is ready."), buttons: [[_("Go to it"), "primary", onRematch]] };
    if (room.phase === "lobby") return room.seat === null ? {} : { buttons: lobbyButtons() };
    if (room.seat === null) {
      const showSeats = () => /** @type {HTMLDialogElement} */ (find("#players")).showModal();
      const label = room.phase === "over" ? _("Players") : _("Take a seat");
      return { text: _("You are watching."), buttons: [[label, "", showSeats]] };
    }
    if (!absent || room.phase === "over") return {};
    return {
      text: _("A bot is playing for {name}.", { name: room.seats[absent.seat ?? 0].name }),
      buttons: [[_("I am back"), "primary", () => absent.ask({ type: "stand_in", on: false })]],
    };
  }

  /** @returns {Button[]} */
  function lobbyButtons() {
    /** @type {Button} */
    const invite = [_("Invite"), "primary to-invitation", () => find("#lobby-invitation").scrollIntoView()];
    const start = () => device.main.ask({ type: "fill", level: recall("level", "normal") });
    return device.mayHost ? [invite, [_("Start with bots"), "", start]] : [invite];
  }

  function drawBanner() {
    const { text, buttons = [] } = advice();
    const key = JSON.stringify([text, buttons]);
    if (key === bannerKey) return;
    bannerKey = key;
    fill(
      banner,
      text && el("span", {}, text),
      buttons.map(([label, look, run]) =>
        el("button", { type: "button", class: `button ${look}`, onclick: attempt(run) }, label),
      ),
    );
  }

  return function update() {
    drawConnection();
    if (!device.isReady) return;
    document.title = `${device.seated.some(mustDecide) ? `${_("Your turn")} · ` : ""}${title} · Baraha`;
    drawClock();
    drawBanner();
  };
}
