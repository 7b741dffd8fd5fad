/** Waste piles side by side, in which every card shows its rank. */

import { clamp, STRIP, TALL } from "../geometry.js";

/** @import {Box, Layout, Piles, Place, Point} from "../types.js" */

/** How far a pile too long for one column steps to the right: enough to show a 10. */
const SIDESTEP = 0.44;
const SMALLEST = 20;

/** @param {string} pile */
export const isWaste = (pile) => pile.startsWith("w");

/** What is kept free under each pile, as a place to tap. @param {Box} area */
const landingIn = (area) => clamp(26, area.height * 0.1, 48);

/** The widest cards of which `count` stand in one column. @param {Box} area @param {number} count */
export const widthInOneColumn = (area, count) =>
  (area.height - landingIn(area)) / (TALL + (count - 1) * STRIP);

/** The piles with the largest cards that fit. @param {Piles} piles @param {Box} area
 * @param {number} most */
export function layWastes(piles, area, most) {
  // A pile in one column is easier to read, so cards shrink a little before it winds.
  const windsAt = Math.min(0.85 * most, clamp(58, area.height / 9, 100));
  for (let width = Math.max(SMALLEST, Math.floor(most)); ; width--) {
    const { fits, winds, laid } = layWith(piles, area, width);
    if (width <= SMALLEST || (fits && (!winds || width <= windsAt))) return { width, laid };
  }
}

/** @param {Piles} piles @param {Box} area @param {number} width */
function layWith(piles, area, width) {
  const names = Object.keys(piles).filter(isWaste);
  const landing = landingIn(area);
  const spare = area.height - width * TALL - landing;
  const rows = Math.max(1, Math.floor(spare / (STRIP * width)) + 1);
  const extra = names.map(
    (name) => Math.max(0, Math.ceil(piles[name].length / rows) - 1) * SIDESTEP * width,
  );
  // Piles keep their even lanes until one outgrows its own.
  const even = area.width / names.length;
  const shared = (area.width - extra.reduce((a, b) => a + b)) / names.length;
  const crowded = Math.max(...extra) + width + 6 > even;
  /** @type {Layout["piles"]} */
  const laid = {};
  let x = area.x;
  names.forEach((name, n) => {
    const lane = crowded ? shared + extra[n] : even;
    const base = { x: x + (lane - width - extra[n]) / 2, y: area.y };
    const places = winding(base, piles[name].length, rows, width, spare);
    const top = places.at(-1) ?? base;
    laid[name] = {
      base,
      places,
      zone: { ...area, x, width: lane },
      panel: { x: top.x, y: top.y + width * TALL + 3, width, height: landing - 6 },
    };
    x += lane;
  });
  return { fits: spare > 0 && shared >= width + 3, winds: extra.some(Boolean), laid };
}

/** A pile that is too long keeps its oldest cards in the shade at its left. Its last column is
 * always full, so the card that can be played is the lowest.
 * @param {Point} base @param {number} count @param {number} rows @param {number} width
 * @param {number} spare @returns {Place[]} */
function winding(base, count, rows, width, spare) {
  const step = Math.min(width * 0.42, spare / Math.max(1, Math.min(count, rows) - 1));
  const columns = Math.ceil(count / rows);
  const inFirst = count - (columns - 1) * rows;
  return Array.from({ length: count }, (_, n) => {
    const place = n < inFirst ? n : n + rows - inFirst;
    const column = Math.floor(place / rows);
    return {
      x: base.x + column * SIDESTEP * width,
      y: base.y + (place % rows) * step,
      covered: column < columns - 1,
    };
  });
}
