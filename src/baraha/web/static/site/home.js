/** The first page: start a game, join one, or go back to one. */

import { api, attempt } from "../api.js";
import { el, fill, find, toast } from "../dom.js";
import { houseRules } from "../house-rules.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { fetchHistory, gameTitle, standing, tableLink } from "./past.js";
import { keepTicket, markTicket, tickets } from "./tickets.js";

const CONTINUED = 2;

const chosen = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (find(`[name=${name}]:checked`)).value;

/** Each game's house rules and length of match. */
const forms = new Map(
  [...document.querySelectorAll("details")].map((fold) => {
    const game = fold.dataset.game ?? "";
    /** @type {HTMLSelectElement} */
    const hands = find(`#${game}-hands`);
    hands.value = recall(`hands.${game}`, "");
    hands.addEventListener("change", () => remember(`hands.${game}`, hands.value));
    return [game, { rules: houseRules(fold), hands }];
  }),
);

function showChosenGame() {
  for (const part of document.querySelectorAll("[data-game]:not(details)")) {
    part.toggleAttribute(
      part.closest(".summaries") ? "inert" : "hidden",
      part.getAttribute("data-game") !== chosen("game"),
    );
  }
}

for (const radio of document.querySelectorAll("input")) {
  if (radio.name !== "game" && radio.name !== "level") continue;
  if (radio.value === recall(radio.name, "")) radio.checked = true;
  radio.addEventListener("change", () => {
    remember(radio.name, radio.value);
    showChosenGame();
  });
}

/** The table that the page describes, or null while a house rule cannot be read. */
function plan() {
  const game = chosen("game");
  const form = forms.get(game);
  const options = form?.rules.read();
  if (!form || !options) return null;
  return { game, options, hands: Number(form.hands.value) || null, size: Number(options.players ?? 4) };
}

/**
 * Open a table, seat the people who are named, and go there.
 * @param {string[]} names By seat. A seat without a name is given to `others`.
 * @param {string} others "open", or a bot's level.
 */
async function openTable(names, others) {
  const table = plan();
  if (!table) return;
  if (!remember("game", table.game)) {
    return toast(_("This browser cannot keep your seat. Allow cookies and site data for this page, then try again."));
  }
  const { size, ...body } = table;
  const seats = Array.from({ length: size }, (_item, seat) => (names[seat] ? "open" : others));
  const { id } = await api("/api/tables", { body: { ...body, seats } });
  const tokens = [];
  for (const [seat, name] of names.entries()) {
    if (name) tokens.push((await api(`/api/tables/${id}/seats/${seat}`, { body: { name } })).token);
  }
  keepTicket(id, table.game, tokens);
  if (others === "open") remember("name", names[0]);
  await leaveFor(`/t/${id}`);
}

/**
 * Go to a page. The promise stays open until the player comes back, so that a second tap meanwhile does nothing.
 * @param {string} address
 */
function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

find("#play").onclick = attempt(() => openTable([recall("name", "") || _("Guest")], chosen("level")));

/** @type {HTMLInputElement} */
const hostName = find("#host-name");
find("#with-friends").onclick = () => {
  if (!plan()) return;
  hostName.value = recall("name", "");
  /** @type {HTMLDialogElement} */ (find("#friends")).showModal();
  if (!hostName.value) hostName.focus();
};
find("#friends form").onsubmit = attempt(() => {
  hostName.value = hostName.value.trim();
  return hostName.reportValidity() && openTable([hostName.value], "open");
});

find("#on-one-device").onclick = () => {
  const table = plan();
  if (!table) return;
  const names = recall("players", [recall("name", "")]);
  const fields = Array.from({ length: table.size }, (_item, seat) => {
    const label = _("Player {number}", { number: seat + 1 });
    const partner = table.options.partners && _("Partner of player {number}", { number: ((seat + 2) % 4) + 1 });
    const input = el("input", { value: names[seat], placeholder: _("Bot"), autocapitalize: "words" });
    return el(
      "label",
      { class: "field" },
      el("span", {}, label),
      input,
      partner && el("span", { class: "help" }, partner),
    );
  });
  fill(find("#players"), fields);
  /** @type {HTMLDialogElement} */ (find("#one-device")).showModal();
};
find("#one-device form").onsubmit = attempt(() => {
  const names = [...find("#players").querySelectorAll("input")].map((input) => input.value.trim());
  const isEnough = names.filter(Boolean).length > 1;
  find("#one-device .error").textContent = isEnough ? "" : _("Type the names of at least two people.");
  remember("players", names);
  return isEnough && openTable(names, chosen("level"));
});

find("#join").onsubmit = attempt(async () => {
  const typed = /** @type {HTMLInputElement} */ (find("#code")).value.trim();
  const problem = find("#join-error");
  problem.textContent = "";
  try {
    const link = /\/t\/[\w-]+(#key=[\w.-]+)?/.exec(typed)?.[0];
    await leaveFor(
      link ?? `/t/${(await api(`/api/codes/${encodeURIComponent(typed.replace(/[\s./]/g, "") || "-")}`)).id}`,
    );
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
  }
});

/** List unfinished tables at once, so that nothing moves under a finger, and then ask the server how they stand. */
async function listUnfinished() {
  const list = find("#continue");
  const unfinished = tickets().filter(({ closed }) => !closed);
  /** @type {(table: {id: string, game: string}, detail: string) => HTMLElement} */
  const item = (table, detail) =>
    el("li", {}, tableLink(table, _("Continue {game}", { game: gameTitle(table.game) }), detail));
  /** @param {HTMLElement[]} items */
  const show = (items) => {
    fill(list, items.slice(0, CONTINUED));
    list.hidden = items.length === 0;
  };
  show(unfinished.map((table) => item(table, "…")));
  const history = unfinished.length > 0 && (await fetchHistory(unfinished).catch(() => null));
  if (!history) return;
  const open = history.tables.filter(({ phase }) => phase !== "over");
  for (const { id } of unfinished) if (!open.some((table) => table.id === id)) markTicket(id, { closed: true });
  show(open.map((table) => item(table, standing(table))));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const button = find("#install");
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    Reflect.get(event, "prompt").call(event);
  };
});

addEventListener("pageshow", ({ persisted }) => {
  showChosenGame();
  if (persisted) listUnfinished();
});
showChosenGame();
listUnfinished();
