/** Measures that every solitaire's layout uses. */

/** @import {Box, Place, Point} from "./types.js" */
/** @typedef {{width: number, height: number}} Room */
/** A card's top left corner. With `scale`, it is that many times the size of the layout's cards.
 * @typedef {Place & {scale?: number}} ScaledPlace */

/** A card's height, over its width. */
export const TALL = 1.4;
/** The least of a covered card that shows its whole rank, over the card's width. */
export const STRIP = 0.345;

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** @param {Room} room */
export const isUpright = (room) => room.height > room.width;

/** The felt that is left round the piles, and between rows of them. @param {Room} room */
export const marginIn = (room) => clamp(5, Math.min(room.width, room.height) * 0.02, 18);

/** @param {Box} box @param {number} margin @returns {Box} */
export function padded({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The least box that holds them all. @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  const [x, y] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** @param {ScaledPlace} base @param {number} count @returns {Place[]} */
export const squared = (base, count) => Array.from({ length: count }, () => ({ ...base }));

/** A face-down stock, a little thicker for each few cards. @param {ScaledPlace} base
 * @param {number} count @param {number} width @returns {Place[]} */
export function heaped(base, count, width) {
  const rise = (/** @type {number} */ n) => Math.floor(n / 8) * width * 0.008;
  return Array.from({ length: count }, (_, n) => ({
    ...base,
    x: base.x - rise(n),
    y: base.y - rise(n),
  }));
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
