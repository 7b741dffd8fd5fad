/** What the pictures are drawn with. A counter takes 10 units. */

import { drawing } from "../dom.js";

/** @param {number} count @param {(n: number) => string} draw */
export const times = (count, draw) => Array.from({ length: count }, (_, n) => draw(n)).join("");

/** @param {string} kind @param {number} width @param {number} height @param {string} content */
export const picture = (kind, width, height, content) =>
  drawing(
    `<svg class="picture" data-kind="${kind}" viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true">${content}</svg>`,
  );

/** Our own numbers and signs only. @param {number} x @param {number} y @param {string | number} text */
export const label = (x, y, text) =>
  `<text x="${x}" y="${y}">${String(text).replaceAll("-", "−")}</text>`;
