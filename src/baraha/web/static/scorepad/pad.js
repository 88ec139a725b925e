/** A pad's page. */

import { api, attempt, Refusal } from "../api.js";
import { fill, find, toast } from "../dom.js";
import { _ } from "../i18n.js";
import { linkBox, localOnlyNotice, qrCode } from "../site/sharing.js";
import { rememberPad } from "./device.js";
import { entryForm } from "./entry.js";
import { ledger } from "./ledger.js";
import { setupFields } from "./setup.js";
import { isConflict, StoredPad } from "./stored.js";

const pad = new StoredPad(JSON.parse(find("#pad").dataset.sheet ?? ""));
const entry = entryForm(pad);

/** Quick taps go one after another, each from the pad as the one before left it. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} action */
function inTurn(action) {
  queue = queue.then(action).catch((error) => (error instanceof Refusal ? toast(error.message) : reportError(error)));
}

/** Steps on their way to the server. They show at once, or a slow connection would invite a second tap. */
const unsent = pad.sheet.noted.map(() => 0);

/**
 * @param {number} seat
 * @param {number} step
 */
function note(seat, step) {
  unsent[seat] += step;
  show();
  inTurn(async () => {
    try {
      await pad.edit({ type: "note", seen: pad.sheet.version, seat, count: pad.sheet.noted[seat] + step });
    } finally {
      unsent[seat] -= step;
      show();
    }
  });
}

const draw = ledger({
  note,
  correct: (hand) => entry.correct(hand),
  restore: (hand) => inTurn(() => pad.edit({ type: "restore", seen: pad.sheet.version, hand: hand.id })),
});

function show() {
  draw({ ...pad.sheet, noted: pad.sheet.noted.map((count, seat) => count + unsent[seat]) });
  rememberPad(pad.sheet);
}

function offerSettings() {
  const dialog = /** @type {HTMLDialogElement} */ (find("#settings"));
  const fields = setupFields(find("#setup"), false);
  let seen = 0;
  find("#configure").addEventListener("click", () => {
    seen = pad.sheet.version;
    fields.write(pad.sheet.setup);
    dialog.showModal();
  });
  const save = async () => {
    const setup = fields.read();
    if (!setup) return;
    try {
      await pad.edit({ type: "configure", seen, setup });
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isConflict(error)) seen = pad.sheet.version;
      fields.refuse(error.message);
    }
  };
  find("#setup").addEventListener("submit", attempt(save));
}

async function showLink() {
  const { url, qr, local_only } = await api(`${pad.path}/link`);
  const text = _("Our {game} score pad", { game: pad.sheet.title });
  fill(find("#link"), local_only && localOnlyNotice(), linkBox(url, text), qrCode(qr));
}

const playOn = () =>
  pad.edit({ type: "configure", seen: pad.sheet.version, setup: { ...pad.sheet.setup, hands: null } });

pad.addEventListener("change", show);
pad.addEventListener("reach", () => find("#offline").toggleAttribute("hidden", pad.isReachable));
find("#add").addEventListener("click", () => entry.add());
document.querySelector("#drawn")?.addEventListener("click", () => entry.add(true));
find("#play-on").addEventListener("click", attempt(playOn));
find("#share").addEventListener("click", attempt(showLink));
find("#earlier").addEventListener(
  "click",
  attempt(() => pad.showEarlier()),
);
offerSettings();
show();
