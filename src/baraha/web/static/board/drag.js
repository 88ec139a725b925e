/** Dragging a card with a finger or the mouse. */

/** An unsteady tap must stay a tap. */
const SLOP = 16;

/**
 * @param {HTMLElement} area
 * @param {string} selector The elements in the area that can be dragged.
 * @param {(element: HTMLElement, dx: number, dy: number) => void} drop
 */
export function allowDragging(area, selector, drop) {
  /** @type {{element: HTMLElement, pointer: number, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  let dropped = false;

  area.addEventListener("pointerdown", (event) => {
    const element = /** @type {Element} */ (event.target).closest(selector);
    dropped = false;
    if (drag?.moved || event.button || !(element instanceof HTMLElement)) return;
    drag = { element, pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
    element.setPointerCapture(event.pointerId);
  });

  area.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(dx, dy) > SLOP;
    if (!drag.moved) return;
    drag.element.classList.add("dragged");
    drag.element.style.translate = `${dx}px ${dy}px`;
  });

  /** @param {PointerEvent} event */
  function end(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { element, x, y, moved } = drag;
    drag = null;
    element.classList.remove("dragged");
    element.style.translate = "";
    dropped = moved && event.type === "pointerup";
    if (dropped) drop(element, event.clientX - x, event.clientY - y);
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) area.addEventListener(type, end);
  // A card that leaves the hand in mid-drag tells only the document.
  area.addEventListener("pointerleave", end);

  area.addEventListener(
    "click",
    (event) => {
      if (dropped && event.detail) event.stopPropagation();
      dropped = false;
    },
    { capture: true },
  );
}
