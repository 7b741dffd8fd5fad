/** What the pictures are drawn with. A counter takes 10 units. */

import { drawing } from "../dom.js";

/** @param {number} count @param {(n: number) => string} draw */
export const times = (count, draw) => Array.from({ length: count }, (_, n) => draw(n)).join("");

/** `words` tell a screen reader what it shows. Like the picture, they leave the answer out.
 * @param {string} kind @param {number} width @param {number} height @param {string} content
 * @param {string} words */
export function picture(kind, width, height, content, words) {
  const box = `-1 -1 ${width + 2} ${height + 2}`;
  const drawn = drawing(
    `<svg class="picture" role="img" data-kind="${kind}" viewBox="${box}">${content}</svg>`,
  );
  drawn.ariaLabel = words;
  return drawn;
}

/** Our own numbers and signs only. @param {number} x @param {number} y @param {string | number} text */
export const label = (x, y, text) =>
  `<text x="${x}" y="${y}">${String(text).replaceAll("-", "−")}</text>`;
