/** Chat, one-tap phrases, and the table's notices. */

import { attempt } from "../api.js";
import { el, fill, find, toast } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { markTicket, ticket } from "./tickets.js";

/** @import { Line } from "./types.js" */

const times = new Intl.DateTimeFormat(document.documentElement.lang, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

const PREVIEW_LENGTH = 80;

/** The one kind of notice that nobody should miss. */
const isHandBack = (/** @type {Line} */ { key }) => key === "handing_back" || key === "handed_back";

/** @param {Line} line */
function preview({ kind, name, text }) {
  if (kind === "notice") return text;
  const letters = [...text];
  return `${name}: ${letters.length > PREVIEW_LENGTH ? `${letters.slice(0, PREVIEW_LENGTH).join("")}…` : text}`;
}

/**
 * @param {Line} line
 * @param {boolean} isOwn
 */
function drawLine({ kind, name, text, at }, isOwn) {
  if (kind === "notice") return el("p", { class: "line-notice help" }, text);
  const heading = el("small", {}, el("bdi", {}, name), ` · ${times.format(at * 1000)}`);
  return el("p", { class: isOwn ? "chat-line own" : "chat-line" }, heading, el("bdi", {}, text));
}

/**
 * Wire up the chat, and give the function that brings it up to date.
 * @param {import("./device.js").Device} device
 * @param {() => import("./connection.js").Connection} speaker
 */
export function createChat(device, speaker) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#chat");
  /** @type {HTMLInputElement} */
  const input = find("#say input");
  const [lines, opener, phrases] = [find("#lines"), find("#open-chat"), find("#phrases")];
  const isOwn = (/** @type {Line} */ line) => line.seat !== null && Boolean(device.at(line.seat));
  let read = ticket(device.id)?.read ?? -1;
  /** @type {number | null} */
  let drawn = null;

  find("#say").onsubmit = attempt(async () => {
    const text = input.value;
    await speaker().ask({ type: "chat", text });
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  });
  opener.addEventListener("click", () => {
    dialog.showModal();
    lines.scrollTop = lines.scrollHeight;
    markUnread();
  });

  function drawPhrases() {
    const say = (/** @type {string} */ phrase) =>
      attempt(async () => {
        await speaker().ask({ type: "chat", phrase });
        dialog.close();
        toast(_("You said: {text}", { text: device.state.table.phrases[phrase] }));
      });
    const buttons = Object.entries(device.state.table.phrases).map(([phrase, words]) =>
      el("button", { type: "button", class: "button", onclick: say(phrase) }, words),
    );
    fill(phrases, buttons);
  }

  function markUnread() {
    const { chat } = device.state;
    const last = chat.at(-1)?.number ?? -1;
    if (dialog.open && read !== last) {
      read = last;
      markTicket(device.id, { read });
    }
    const matters = (/** @type {Line} */ line) => !isOwn(line) && (line.kind !== "notice" || isHandBack(line));
    const unread = chat.filter((line) => line.number > read && matters(line)).length;
    find("#unread").textContent = unread > 9 ? "9+" : String(unread || "");
    const label = unread ? ngettext("Chat, {n} new message", "Chat, {n} new messages", unread) : _("Chat");
    opener.setAttribute("aria-label", label);
  }

  return function update() {
    const { chat, room, table } = device.state;
    const isFirst = drawn === null;
    if (isFirst) {
      input.maxLength = table.chat_length;
      drawPhrases();
    }
    const fresh = chat.filter((line) => line.number > (drawn ?? -1));
    drawn = Math.max(drawn ?? -1, chat.at(-1)?.number ?? -1);
    if (fresh.length) {
      const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
      lines.append(...fresh.map((line) => drawLine(line, isOwn(line))));
      if (isAtEnd || fresh.some(isOwn)) lines.scrollTop = lines.scrollHeight;
      const news = fresh.filter((line) => !isOwn(line)).pop();
      if (news && !isFirst && !dialog.open) toast(preview(news));
    }
    const hasCompany = room.seats.some(({ bot }, seat) => !bot && !device.at(seat)) || room.watchers > 0;
    opener.hidden = !hasCompany && chat.every(({ kind }) => kind === "notice");
    phrases.hidden = find("#say").hidden = room.seat === null;
    find("#chat-closed").hidden = room.seat !== null;
    markUnread();
  };
}
