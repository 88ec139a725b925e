/** Building the page from script. Strings always become text, so nothing that a player types can become markup. */

import { _ } from "./i18n.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element. An attribute that is false, null or undefined is left out, and `onclick` and its kind are listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out false, null and undefined.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter(isPresent);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * The element that a template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * The address of a file in the static folder, such as "art/back.svg".
 * @param {string} path
 */
export function asset(path) {
  return new URL(path, import.meta.url).pathname;
}

/**
 * A symbol from a sprite, hidden from screen readers: `sprite("spanish", "card-Ko", "card-art")`.
 * @param {string} file
 * @param {string} symbol
 * @param {string} className
 */
export function sprite(file, symbol, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `${asset(`art/${file}.svg`)}#${symbol}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name */
export function icon(name) {
  return sprite("icons", `icon-${name}`, "icon");
}

/**
 * A dialog like those of the `dialog` macro. Add it to the page, and open it with `showModal()`.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function sheet(title, ...children) {
  const close = { type: "button", class: "icon-button", "data-closes": true, "aria-label": _("Close") };
  return el(
    "dialog",
    { class: "sheet", "aria-label": title },
    el("header", {}, el("h2", {}, title), el("button", close, icon("close"))),
    el("div", { class: "sheet-body" }, ...children),
  );
}

let toastTimer = 0;
/** @type {HTMLElement | undefined} Kept, because it may leave the page along with a dialog. */
let toastElement;

/**
 * Show, and read out, a short message that goes away by itself.
 * @param {string} text
 */
export function toast(text) {
  toastElement ??= find("#toast");
  const element = toastElement;
  // An open dialog covers and silences the rest of the page.
  const home = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (element.parentNode !== home) home.append(element);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 3000 + 50 * text.length);
}
