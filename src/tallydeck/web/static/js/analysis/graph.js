/** The coach's chance of winning along a line, with the costly decisions and bad luck marked. */

import { drawing, find, make } from "../dom.js";
import { _ } from "../language.js";
import { percent } from "../solitaire/odds.js";

/** @import {Study} from "./study.js" */

/** The drawing is stretched to the slider's size, so a mark is a line of no length with round ends.
 * @param {Study} study */
export function drawGraph({ line, place, branch, isTrying }) {
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(1, line.length - 1);
  const y = (chance = 0) => 100 - 100 * chance;
  const chances = line.flatMap(({ chance }) => (chance === undefined ? [] : [chance]));
  const corners = chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ");
  const marks = line.flatMap(({ weighed, chance }, at) => [
    weighed?.blow ? `<path class="blow" d="M${x(at)} ${y(chance)}h0"/>` : "",
    weighed?.slip ? `<path class="slip" d="M${x(at - 1)} ${y(weighed.slip.best)}h0"/>` : "",
  ]);
  const tried = branch && isTrying ? x(branch.from) : 100;
  const graph = drawing(`<svg class="graph" viewBox="0 0 100 100" preserveAspectRatio="none">
    <rect class="tried" x="${tried}" width="${100 - tried}" height="100"/>
    <path class="rule" d="M0 0H100M0 50H100M0 100H100"/>
    <polygon points="0,100 ${corners} ${x(Math.max(0, chances.length - 1))},100"/>
    <polyline points="${corners}"/>
    <path class="cursor" d="M${x(place)} 0V100"/>${marks.join("")}</svg>`);
  graph.setAttribute("aria-hidden", "true");
  const meaning = _("The coach’s chance of winning, had it taken over.");
  const spoken = chances.length > 1 ? `${meaning} ${summary(chances)}` : "";
  find("#graph").replaceChildren(graph, make("p", { class: "unseen" }, spoken));
}

/** @param {number[]} chances */
function summary(chances) {
  return _("From {first} to {last}, and at best {best}.", {
    first: percent(chances[0]),
    last: percent(chances.at(-1) ?? 0),
    best: percent(Math.max(...chances)),
  });
}
