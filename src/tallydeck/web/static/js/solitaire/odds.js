/** The coach's chances, on the piles that the turned card can go to, and its plan, on the waste. */

import { find, make } from "../dom.js";
import { writeNumber } from "../language.js";

/** @import {Board} from "./board.js" */
/** @import {Advice, View} from "./types.js" */

/** An estimate never claims to be certain. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (chance >= 0.99 && chance < 1) return `${writeNumber(Math.min(99.9, 100 * chance), 1)}%`;
  return rounded === 0 && chance > 0 ? "<1%" : `${rounded}%`;
}

/** Without advice, both are cleared. @param {Board} board @param {View} view
 * @param {Advice | undefined} advice */
export function drawOdds(board, view, advice) {
  for (const { node, slot } of board.sprites.all) {
    const step = advice?.plan[slot.pile]?.[slot.index];
    if (step) node.dataset.plan = `+${step}`;
    else delete node.dataset.plan;
  }
  const chips = view.moves
    .filter(({ source, move }) => source === "s" && advice && move in advice.chances)
    .map(({ move, target }) =>
      chip(board, target, advice?.chances[move] ?? 0, move === advice?.move),
    );
  find("#odds").replaceChildren(...chips);
}

/** @param {Board} board @param {string} pile @param {number} chance @param {boolean} best */
function chip(board, pile, chance, best) {
  const { base, panel } = board.layout.piles[pile];
  const { width, height } = board.cardBox(base);
  const below = pile.startsWith("w") && panel;
  const [x, y] = below
    ? [panel.x + panel.width / 2, panel.y + panel.height / 2]
    : [base.x + width / 2, base.y + height * 0.8];
  const name = make("span", { class: "unseen" }, `${board.nameOf(pile)}: `);
  const node = make("p", { class: best ? "best" : "", "data-pile": pile }, name, percent(chance));
  Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
  return node;
}
