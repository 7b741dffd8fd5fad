/** A counting game's stock, with its count, and the card that is turned from it. */

import { heaped, padded, squared, TALL } from "../geometry.js";

/** @import {PileLayout, Point} from "../types.js" */

/** @param {Point} corner @param {number} size @param {number} count
 * @param {number} width Of the layout's own cards. @returns {PileLayout} */
export function layTurned({ x, y }, size, count, width) {
  const base = { x, y, scale: size / width };
  const zone = padded({ x, y, width: size, height: size * TALL }, 3);
  return { base, zone, places: squared({ ...base, raised: true }, count) };
}

/** @type {typeof layTurned} */
export function layStock(corner, size, count, width) {
  const { base, zone } = layTurned(corner, size, count, width);
  const height = Math.max(24, size * 0.36);
  const panel = { x: base.x, y: base.y + size * TALL - height, width: size, height };
  return { base, zone, panel, places: heaped(base, count, size) };
}
