/** The winning chance through a game, with its costliest decisions and its worst luck marked. */

import { drawing, make } from "../dom.js";
import { _ } from "../language.js";
import { percent } from "./odds.js";

/** @import {Coaching} from "./types.js" */

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 310, 10, 100];

/** @param {Coaching} coaching */
export function chanceGraph({ start, chances, slips, blow }) {
  const end = start + chances.length - 1;
  const x = (/** @type {number} */ place) =>
    LEFT + ((RIGHT - LEFT) * (place - start)) / (end - start);
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const line = chances.map((chance, n) => `${x(start + n)},${y(chance)}`).join(" ");
  const rules = [0, 0.5, 1].map(
    (chance) => `<path class="rule" d="M${LEFT} ${y(chance)}H${RIGHT}"/>
      <text x="${LEFT - 4}" y="${y(chance) + 3.5}" text-anchor="end">${percent(chance)}</text>`,
  );
  const marks = slips.map(
    ({ place, best, left }, n) => `<path class="slip" d="M${x(place + 0.5)} ${y(best)}V${y(left)}"/>
      <circle cx="${x(place + 0.5)}" cy="${y(left)}" r="7"/>
      <text class="number" x="${x(place + 0.5)}" y="${y(left) + 3.5}" text-anchor="middle">${n + 1}</text>`,
  );
  if (blow)
    marks.unshift(
      `<path class="blow" d="M${x(blow.place + 1)} ${y(blow.after) - 6}l6 6-6 6-6-6z"/>`,
    );
  const spoken = _("From {first} to {last}, and at best {best}.", {
    first: percent(chances[0]),
    last: percent(chances.at(-1) ?? 0),
    best: percent(Math.max(...chances)),
  });
  const [from, to] = [start, end].map((move) => (move ? _("Move {move}", { move }) : _("Start")));
  const graph = drawing(`<svg class="graph" viewBox="0 0 320 120" role="img">
    ${rules.join("")}
    <polygon points="${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}"/><polyline points="${line}"/>
    <text x="${LEFT}" y="117">${from}</text>
    <text x="${RIGHT}" y="117" text-anchor="end">${to}</text>
    ${marks.join("")}</svg>`);
  graph.setAttribute("aria-label", spoken);
  const caption = make(
    "figcaption",
    { class: "note" },
    _("The coach’s chance of winning, had it taken over."),
  );
  return make("figure", {}, graph, caption);
}
