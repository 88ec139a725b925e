/** A table's page: it joins the sockets to the board, the lobby, the chat and the top bar. */

import { attempt, reporting } from "../api.js";
import { find } from "../dom.js";
import { createChat } from "./chat.js";
import { Device } from "./device.js";
import { createLobby } from "./lobby.js";
import { createRecords } from "./records.js";
import { Stage } from "./stage.js";
import { createStatus } from "./status.js";
import { keepTicket, markTicket, ticket } from "./tickets.js";

const { id = "", title = "" } = find("#table").dataset;
/** @type {HTMLDialogElement} */
const redeemDialog = find("#redeem");

const device = new Device(id, receive);
const stage = new Stage(device, () => reporting(goToRematch));
const updateStatus = createStatus(device, title, goToRematch);
const updates = [
  createLobby(device, title),
  createChat(device, () => stage.viewer ?? device.main),
  createRecords(device),
];
let hasArrived = false;

/**
 * @param {import("./connection.js").Connection} connection
 * @param {import("./types.js").Message} message
 */
function receive(connection, message) {
  // The server's own page says that there is no such table.
  if (connection.isGone) return location.reload();
  updateStatus();
  if (!device.isReady) return;
  if (!hasArrived) arrive();
  if (message.type === "room" || message.type === "state") noteRoom();
  for (const update of updates) update(message);
  stage.receive(connection, message);
  find("#hide-cards").hidden = device.seated.length < 2 || device.state.room.phase !== "playing";
}

/** Opening the page is coming back to the table. A line that mends by itself in a pocket is not. */
function arrive() {
  hasArrived = true;
  find("#loading").hidden = true;
  const { seats, phase } = device.state.room;
  for (const connection of device.seated) {
    if (phase !== "over" && seats[connection.seat ?? 0].stand_in) {
      connection.ask({ type: "stand_in", on: false }).catch(() => {}); // the banner is still there to ask again
    }
  }
  offerSeat();
}

function noteRoom() {
  const { room, table } = device.state;
  markTicket(id, { closed: room.phase === "over" || room.seat === null });
  if (room.rematch && room.seat !== null && !ticket(room.rematch)) keepTicket(room.rematch, table.game, device.tokens);
}

async function goToRematch() {
  const { room, table } = device.state;
  const next = room.rematch ?? (await device.main.ask({ type: "rematch" })).table;
  if (room.seat !== null && !ticket(next)) keepTicket(next, table.game, device.tokens);
  location.assign(`/t/${next}`);
}

/** The key of a private link is in the fragment, which no server, proxy or link preview ever sees. */
function privateKey() {
  return new URLSearchParams(location.hash.slice(1)).get("key");
}

function offerSeat() {
  if (hasArrived && privateKey() && !redeemDialog.open) redeemDialog.showModal();
}

find("#hide-cards").onclick = () => stage.hideCards();
addEventListener("hashchange", offerSeat);
redeemDialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));
find("#take-seat").onclick = attempt(async () => {
  await device.takeSeat({ type: "redeem", key: privateKey() });
  redeemDialog.close();
});
