/** Keys that work wherever the focus is: an arrow goes to the player's cards, and a letter presses its button. */

/** Whether the player is typing or reading a sheet, so that the focus must not be taken from them. */
export const isBusyElsewhere = () =>
  Boolean(document.querySelector("dialog[open], :is(input, textarea, select):focus"));

/**
 * @param {HTMLElement} root
 * @param {() => boolean} focusHand
 * @returns {() => void} Stops listening.
 */
export function listenForKeys(root, focusHand) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const isOurs = target === document.body || (root.contains(target) && !target.closest("dialog"));
    if (!isOurs || event.defaultPrevented || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") focusHand();
    else if (/^[a-z]$/i.test(event.key)) {
      /** @type {HTMLElement | null} */ (root.querySelector(`[aria-keyshortcuts="${event.key}" i]`))?.click();
    }
  }
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
