/** Finding bare felt for words or a button, so that no card has to move for them. */

import { clamp, overlap, padded } from "./geometry.js";

/** @import {Box, Point} from "./types.js" */
/** What should stay in view, and the cost of covering one pixel of it. It is in the window's
 * coordinates, like every box here. @typedef {{box: Box, cost: number}} Obstacle */

/** The cost of what must not be covered. */
export const FORBIDDEN = 1e9;
/** Kept between an element and its neighbours. It leaves room for a card's ring. */
const CLEARANCE = 6;

/** Where an element costs least, and of those places the nearest to `liked`.
 * @param {HTMLElement} element It is left at the width that was chosen.
 * @param {string[]} widths Those to try, the best first.
 * @param {Box} area @param {Obstacle[]} obstacles @param {Point} liked
 * @returns {Box | undefined} Nothing if every place is forbidden. */
export function findClearing(element, widths, area, obstacles, liked) {
  /** @type {{box: Box, width: string} | undefined} */
  let best;
  let least = FORBIDDEN;
  for (const width of widths) {
    element.style.width = width;
    for (const box of placesFor(element, padded(area, -CLEARANCE), obstacles, liked)) {
      const reach = padded(box, CLEARANCE - 1);
      const cost = obstacles.reduce((sum, each) => sum + each.cost * overlap(reach, each.box), 0);
      if (cost < least) [best, least] = [{ box, width }, cost];
    }
    if (least === 0) break;
  }
  element.style.width = best?.width ?? "";
  return best?.box;
}

/** Each place in line with an obstacle's edge, or with `liked`, the nearest first.
 * @param {HTMLElement} element @param {Box} area @param {Obstacle[]} obstacles @param {Point} liked */
function placesFor(element, area, obstacles, liked) {
  const { width, height } = element.getBoundingClientRect();
  if (width > area.width + 1 || height > area.height) return [];
  const boxes = obstacles.map(({ box }) => padded(box, CLEARANCE));
  const [left, top] = [liked.x - width / 2, liked.y - height / 2];
  const xs = [left, ...boxes.flatMap((box) => [box.x - width, box.x + box.width])];
  const ys = [top, ...boxes.flatMap((box) => [box.y - height, box.y + box.height])];
  const across = new Set(xs.map((x) => clamp(area.x, x, area.x + area.width - width)));
  const down = new Set(ys.map((y) => clamp(area.y, y, area.y + area.height - height)));
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - left, y - top);
  return [...across]
    .flatMap((x) => [...down].map((y) => ({ x, y, width, height })))
    .sort((a, b) => distance(a) - distance(b));
}

/** Every pile and caption, at `cost` each. An empty place with no mark in it is nearly free.
 * @param {import("./board.js").Board} board @param {number} cost @returns {Obstacle[]} */
export function pilesOf(board, cost) {
  return [...board.parts].flatMap(([pile, { button, slot, panel }]) => {
    const isBare = !board.piles[pile].length && !slot.hasChildNodes();
    const cards = { box: button.getBoundingClientRect(), cost: isBare ? 0.01 : cost };
    return panel.hasChildNodes() ? [cards, { box: panel.getBoundingClientRect(), cost }] : [cards];
  });
}
