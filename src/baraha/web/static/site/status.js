/** The top bar and the banner: how far the match is, the line to the server, the turn clock, and what to do next. */

import { attempt } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { mustDecide } from "./stage.js";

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
  let bannerText = "";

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

  /** @returns {[string, string, () => unknown] | null} What to say, a button's label, and what the button does. */
  function advice() {
    const { room } = device.state;
    const absent = device.seated.find(({ seat }) => room.seats[seat ?? 0].stand_in);
    const showSeats = () => /** @type {HTMLDialogElement} */ (find("#players")).showModal();
    if (room.rematch) return [_("A rematch is ready."), _("Go to it"), onRematch];
    if (room.phase === "lobby") return null;
    if (room.seat === null)
      return [_("You are watching."), room.phase === "over" ? _("Players") : _("Take a seat"), showSeats];
    if (!absent || room.phase === "over") return null;
    const text = _("A bot is playing for {name}.", { name: room.seats[absent.seat ?? 0].name });
    return [text, _("I am back"), () => absent.ask({ type: "stand_in", on: false })];
  }

  function drawBanner() {
    const [text = "", label, action] = advice() ?? [];
    if (text + label === bannerText) return;
    bannerText = text + label;
    const button = action && el("button", { type: "button", class: "button primary", onclick: attempt(action) }, label);
    fill(banner, button && [el("span", {}, text), button]);
  }

  return function update() {
    drawConnection();
    if (!device.isReady) return;
    const { hand, hands } = device.state.match;
    find("#progress").textContent = hand ? _("Hand {hand} of {hands}", { hand, hands }) : "";
    document.title = `${device.seated.some(mustDecide) ? `${_("Your turn")} · ` : ""}${title} · Baraha`;
    drawClock();
    drawBanner();
  };
}
