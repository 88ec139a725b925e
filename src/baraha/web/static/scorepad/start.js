/** The page that starts a pad, and lists those that this browser has opened. */

import { api, attempt, Refusal } from "../api.js";
import { el, fill, find, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { forgetPad, knownPads } from "./device.js";
import { setupFields } from "./setup.js";

const SHOWN = 3;

const form = /** @type {HTMLFormElement} */ (find("#setup"));
const games = /** @type {RadioNodeList} */ (form.elements.namedItem("game"));
const fields = setupFields(form, true);
let showsAll = false;

/** @param {import("./device.js").Known} pad */
function padLink({ id, title, names, played, at }) {
  const date = new Date(at).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  const detail = [title, ngettext("{n} hand", "{n} hands", played), date].join(" · ");
  const forget = () => {
    if (!confirm(_("Take this pad off the list? Its link will still work."))) return;
    forgetPad(id);
    listPads();
  };
  const label = _("Take the pad of {names} off this list", { names: names.join(", ") });
  return el(
    "li",
    {},
    el("a", { href: `/scorepad/${id}` }, el("strong", {}, names.join(", ")), el("span", { class: "help" }, detail)),
    el("button", { type: "button", class: "icon-button", "aria-label": label, onclick: forget }, icon("close")),
  );
}

function listPads() {
  const pads = knownPads();
  const showAll = () => {
    showsAll = true;
    listPads();
  };
  const more = el("button", { type: "button", class: "button quiet", onclick: showAll }, _("Show all"));
  const shown = showsAll ? pads : pads.slice(0, SHOWN);
  find("#recent").hidden = !pads.length;
  fill(find("#recent ul"), shown.map(padLink), shown.length < pads.length && el("li", {}, more));
}

async function start() {
  const setup = fields.read();
  if (!setup) return;
  try {
    const { id } = await api("/api/pads", { body: setup });
    remember("pad.last", { game: setup.game, names: setup.names });
    location.assign(`/scorepad/${id}`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fields.refuse(error.message);
  }
}

const last = recall("pad.last", { game: games.value, names: ["", "", "", ""] });
games.value = new URLSearchParams(location.search).get("game") ?? last.game;
fields.write({ game: games.value, names: last.names });
for (const radio of games) radio.addEventListener("change", () => fields.write({ game: games.value }));
form.addEventListener("submit", attempt(start));
addEventListener("pageshow", listPads);
listPads();
