/** Answers that are not moves: cards picked in the hand, and buttons in the place of the board's own. */

import { cardName, tile } from "../board/cards.js";
import { el, fill, icon } from "../dom.js";
import { _ } from "../i18n.js";

/** @import { Scene } from "../board/types.js" */
/** @import { Step } from "./types.js" */

/**
 * @param {HTMLElement} root The board's element.
 * @param {object} on
 * @param {(answer: string) => unknown} on.answer
 * @param {(text: string) => void} on.say
 * @param {boolean} confirms A picked card waits for a button, since there is no second try.
 */
export function createQuestions(root, on, confirms) {
  const element = el("div", { class: "actions answers" });
  /** @type {Step | undefined} */
  let step;
  /** @type {HTMLElement[]} Cards or buttons, oldest first. */
  let picked = [];

  const isAsking = () => step !== undefined && step.kind !== "play" && step.kind !== "try";
  const submit = () => on.answer(picked.map(({ dataset }) => dataset.choice ?? dataset.card).join(" "));

  /** The task, and how far along it is. */
  function nudge() {
    const { task = "", count = 1 } = step ?? {};
    return count > 1 && picked.length ? `${task} (${picked.length}/${count})` : task;
  }

  /** The board resets `aria-pressed` whenever it draws, so this follows all that makes it draw. */
  function mark() {
    if (!isAsking()) return;
    for (const each of root.querySelectorAll(step?.several ? "[data-choice]" : ".held")) {
      each.setAttribute("aria-pressed", String(picked.some((one) => one === each)));
    }
    element.querySelector("[data-action=check]")?.setAttribute("aria-disabled", String(!picked.length));
  }

  /** @param {HTMLElement} target */
  function toggle(target) {
    const most = step?.count ?? Number.POSITIVE_INFINITY;
    picked = picked.includes(target) ? picked.filter((one) => one !== target) : [...picked, target].slice(-most);
    on.say(nudge());
    if (picked.length === most && !confirms) submit();
  }

  // While a question is open, taps on the cards and the piles are answers, and the board must not take them for moves.
  for (const type of ["pointerdown", "click"]) {
    root.addEventListener(
      type,
      (event) => {
        const target = /** @type {Element} */ (event.target).closest(".held, .pile");
        if (!isAsking() || !(target instanceof HTMLElement)) return;
        event.stopPropagation();
        if (type === "click" && step?.kind === "pick" && target.matches(".held")) toggle(target);
      },
      true,
    );
  }
  root.addEventListener("click", mark);

  /**
   * @param {{value: string, label: string}} choice
   * @param {Scene} scene
   */
  function choiceButton({ value, label }, scene) {
    const onclick = () => (step?.several ? toggle(button) : on.answer(value));
    const marks = { type: "button", class: "act plain", "data-choice": value, onclick };
    /** @type {HTMLElement} */
    const button = label
      ? el("button", marks, el("span", {}, label))
      : el("button", { ...marks, "aria-label": cardName(scene, value) }, tile("spanish", value));
    return button;
  }

  /** @param {boolean} isNarrow */
  function checkButton(isNarrow) {
    const onclick = () => (picked.length ? submit() : on.say(nudge()));
    const marks = { type: "button", class: "act", "data-action": "check", "aria-label": _("Check"), onclick };
    return el("button", marks, isNarrow ? icon("check") : el("span", {}, _("Check")));
  }

  return {
    mark,
    /** Let go of what was picked. */
    reset() {
      picked = [];
      mark();
    },
    /**
     * @param {Step} next
     * @param {Scene} scene
     * @param {HTMLElement[]} onward The buttons of a step that asks nothing.
     */
    show(next, scene, onward) {
      step = next;
      picked = [];
      const needsCheck = next.several || (confirms && next.kind === "pick");
      const choices = (next.choices ?? []).map((choice) => choiceButton(choice, scene));
      fill(element, choices, needsCheck && checkButton(choices.length > 0), onward);
      root.querySelector(".bar")?.append(element);
    },
  };
}
