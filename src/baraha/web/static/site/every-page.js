/** What every page does: preferences, and opening and closing dialogs. */

import { setPreference } from "../preferences.js";

document.addEventListener("change", ({ target }) => {
  const isControl = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (isControl && target.dataset.preference) setPreference(target.dataset.preference, target.value);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  // A sheet's children cover it, so a click on the dialog itself is a click on the backdrop.
  if (target.matches("dialog.sheet") || target.closest("[data-closes]")) target.closest("dialog")?.close();
  const opened = document.getElementById(target.closest("[data-opens]")?.getAttribute("data-opens") ?? "");
  if (opened instanceof HTMLDialogElement && !opened.open) opened.showModal();
});
