/** Measures that both solitaires' layouts use. */

/** @import {Box, Place, Point} from "./types.js" */

/** A card's height, over its width. */
export const TALL = 1.4;
/** The least of a covered card that shows its whole rank, over the card's width. */
export const STRIP = 0.345;

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @param {Place} base @param {number} count @returns {Place[]} */
export const squared = (base, count) => Array.from({ length: count }, () => ({ ...base }));

/** A face-down stock, a little thicker for each few cards. @param {Point} base
 * @param {number} count @param {number} width @returns {Place[]} */
export function heaped(base, count, width) {
  const rise = (/** @type {number} */ n) => Math.floor(n / 8) * width * 0.012;
  return Array.from({ length: count }, (_, n) => ({ x: base.x - rise(n), y: base.y - rise(n) }));
}

/** @param {Point} point @param {Box} box */
export function inside({ x, y }, box) {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

/** The area that two boxes share. @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
