/** Messages in the page's language. For any but English, the page loads its catalogue before the modules run. */

/** @type {Record<string, string>} */
const messages = Reflect.get(globalThis, "barahaMessages") ?? {};

/**
 * Translate a message and fill in its {placeholders}. The result is plain text, never markup.
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
export function _(message, values = {}) {
  const text = messages[message] ?? message;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => (name in values ? String(values[name]) : placeholder));
}

/**
 * Translate the form that fits `n`, which also fills in {n}.
 * @param {string} singular
 * @param {string} plural
 * @param {number} n
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(singular, plural, n, values = {}) {
  return _(n === 1 ? singular : plural, { n, ...values });
}
