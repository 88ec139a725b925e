/** The choices that the server needs in order to draw a page, and so are kept in cookies. */

const YEAR = 365 * 24 * 60 * 60;

/**
 * @param {string} name "language", "theme" ("light", "dark" or "") or "card_names" ("table" or "")
 * @param {string} value
 */
export function setPreference(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent on plain http, as on a home network
  document.cookie = `${name}=${value}; path=/; max-age=${value ? YEAR : 0}; samesite=lax`;
  if (name === "theme") document.documentElement.dataset.theme = value;
  else location.reload();
}
