/** Handing a link to someone: the share sheet, the clipboard, a code and a QR code. */

import { api, attempt } from "../api.js";
import { el, fill, icon, toast } from "../dom.js";
import { _ } from "../i18n.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // On plain http, as on a home network, there is no clipboard API.
    if (!document.execCommand("copy")) return toast(_("The link is selected. Press and hold it to copy it."));
  }
  toast(_("The link is copied."));
}

/**
 * A link that can be read, copied and, where the device has a share sheet, sent.
 * @param {string} url
 * @param {string} text What to say with it.
 */
export function linkBox(url, text) {
  const field = el("input", { readonly: true, value: url, "aria-label": _("Link"), onfocus: () => field.select() });
  const canShare = "share" in navigator;
  const share = () =>
    navigator.share({ text, url }).catch((error) => (error.name === "AbortError" ? undefined : copy(field)));
  const copyButton = { type: "button", class: canShare ? "button" : "button primary", onclick: () => copy(field) };
  const shareButton = { type: "button", class: "button primary large", onclick: share };
  return [
    canShare && el("button", shareButton, icon("share"), _("Send the link")),
    el("div", { class: "inline-form" }, field, el("button", copyButton, icon("copy"), _("Copy"))),
  ];
}

/** @param {string} source */
export function qrCode(source) {
  return el("img", { class: "qr", src: source, alt: _("The link as a QR code") });
}

export function localOnlyNotice() {
  return el(
    "div",
    { class: "notice" },
    el("strong", {}, _("This link works only on this computer.")),
    el("p", {}, _("To let in phones on your home network, stop Baraha and start it like this. Nothing will be lost.")),
    el("code", {}, "baraha serve --host 0.0.0.0"),
  );
}

/**
 * @param {string} id
 * @returns {Promise<{url: string, code: string, qr: string, local_only: boolean}>}
 */
export function fetchInvitation(id) {
  return api(`/api/tables/${id}/invitation`);
}

/**
 * @param {HTMLElement} element
 * @param {string} id
 * @param {string} game The game's title.
 */
export async function showInvitation(element, id, game) {
  try {
    const { url, code, qr, local_only } = await fetchInvitation(id);
    const spoken = el(
      "div",
      {},
      el("p", { class: "help" }, _("Or scan this, or type the code at {site}", { site: new URL(url).host })),
      el("p", { class: "code" }, code),
    );
    fill(
      element,
      local_only && localOnlyNotice(),
      linkBox(url, _("Come and play {game}!", { game })),
      el("div", { class: "code-and-qr" }, qrCode(qr), spoken),
    );
  } catch (error) {
    const again = { type: "button", class: "button", onclick: attempt(() => showInvitation(element, id, game)) };
    fill(element, el("p", {}, /** @type {Error} */ (error).message), el("button", again, _("Try again")));
  }
}
