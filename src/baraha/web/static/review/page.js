/** The review page: it gets a record, from a file or from a table, and hands it to the stage. */

import { api, Refusal } from "../api.js";
import { find } from "../dom.js";
import { _ } from "../i18n.js";
import { ticket } from "../site/tickets.js";
import { ask } from "./requests.js";
import { createStage } from "./stage.js";

/** @import { HandRecord, Replay } from "./types.js" */

/** @type {HTMLInputElement} */
const input = find("#file");
const query = new URLSearchParams(location.search);
const table = query.get("table");
const stage = createStage((seat) => history.replaceState({ ...history.state, seat }, ""));

/**
 * Show a record, and keep it in the tab's history so that it outlasts a reload.
 * @param {() => Promise<{record: HandRecord | Blob, seat?: number}>} fetchRecord
 * @param {"pushState" | "replaceState"} keep
 */
async function open(fetchRecord, keep) {
  find("#problem").textContent = "";
  find("#opening").textContent = _("Opening the record…");
  try {
    const { record, seat } = await fetchRecord();
    /** @type {Replay} */
    const replay = await ask("replay", record, { seat });
    history[keep]({ record: replay.record, seat: replay.seat }, "");
    stage.open(replay);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("#problem").textContent = error.message;
  } finally {
    find("#opening").textContent = "";
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  // One byte too many is enough for the server to say that the file is too large.
  if (file) open(async () => ({ record: file.slice(0, Number(input.dataset.most) + 1) }), "pushState");
}

/** @param {string} id */
async function fromTable(id) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const token = ticket(id)?.tokens[0];
  const [record, own] = await Promise.all([
    api(`${path}/hands/${encodeURIComponent(query.get("hand") ?? "1")}`),
    token ? api(path, { token }).catch(() => null) : null,
  ]);
  return { record, seat: own?.seat ?? undefined };
}

function arrive() {
  stage.close();
  if (history.state?.record) open(async () => history.state, "replaceState");
  else if (table) open(() => fromTable(table), "replaceState");
}

input.addEventListener("change", () => {
  openFile(input.files?.[0]);
  input.value = "";
});
for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(kind, (event) => {
    event.preventDefault();
    find("#drop").classList.toggle("ready", kind === "dragover");
    if (kind === "drop") openFile(event.dataTransfer?.files[0]);
  });
}
if (table) find("#leave").setAttribute("href", `/t/${encodeURIComponent(table)}`);
else find("#leave").addEventListener("click", () => history.replaceState(null, ""));
addEventListener("popstate", arrive);
arrive();
