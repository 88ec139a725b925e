/** The list of lessons: what is finished, and where to go on. */

import { find } from "../dom.js";
import { _ } from "../i18n.js";
import { progressOf } from "./progress.js";

/** @param {Element} link */
const progressAt = (link) => progressOf(link.getAttribute("data-name") ?? "");

/** @param {Element} course */
function draw(course) {
  const lessons = [...course.querySelectorAll("[data-lessons] a")];
  const puzzles = [...course.querySelectorAll("[data-puzzles] a")];
  const left = lessons.filter((link) => !progressAt(link).finished);
  const done = lessons.length - left.length;
  for (const link of lessons) {
    link.toggleAttribute("data-finished", !left.includes(link));
    link.toggleAttribute("data-next", link === left[0]);
  }
  for (const link of puzzles) {
    const { best } = progressAt(link);
    find(".course-best", link).textContent = best ? _("Best: {n}", { n: best }) : "";
  }
  find("progress", course).setAttribute("value", String(done));
  find(".course-count span", course).textContent = _("{done} of {all} finished", { done, all: lessons.length });
  const onward = find("[data-onward]", course);
  onward.setAttribute("href", (left[0] ?? puzzles[0]).getAttribute("href") ?? "");
  if (done) onward.textContent = left.length ? _("Go on learning") : _("Try the puzzles");
}

// Also when the back button brings the page out of the browser's cache.
addEventListener("pageshow", () => document.querySelectorAll(".course").forEach(draw));
document.querySelectorAll(".course").forEach(draw);
