/** The large-print deck. Its rank and suit fill the strip that shows of a covered card. */

import { GLYPHS, rankLabel, rankOf, SUITS } from "../shapes.js";

/** @type {import("../../decks.js").Deck} */
export default function largePrint(card, look) {
  const rank = rankOf(card);
  const label = rankLabel(rank);
  const isCounted = look === "counting" && (rank === 1 || rank > 10);
  const beside = label === "10" ? "after-ten" : "after-rank";
  const [left, across] = label === "10" ? [3, 1.12] : [9, 1.3];
  const index = lettering(label, left, 6, across, 1.04, 5.6);
  const corner = isCounted
    ? `<g class="value">${lettering(`${rank}`, 93 - widthOf(`${rank}`), 8, 1, 0.95, 5.4)}</g>`
    : `<g class="corner-suit ${beside}">${pip(card[1], 78, 19, 1.5)}</g>`;
  return `<g class="large-print">
    <g class="body">${giant(isCounted ? `${rank}` : label)}</g>
    <g class="index">${index}</g>${corner}</g>`;
}

/** It lies low, so that no part shows on a covered card. @param {string} text */
function giant(text) {
  const across = text.length > 1 ? 1.95 : 2.8;
  return lettering(text, 50 - (widthOf(text) * across) / 2, 67, across, 2.45, 4.8);
}

/** @param {string} sign */
const advance = (sign) => (sign === "1" ? 17.5 : 22);
/** @param {string} text */
const widthOf = (text) => [...text].reduce((width, sign) => width + advance(sign), -5);

/** @param {string} text @param {number} x @param {number} y @param {number} across
 * @param {number} down @param {number} weight */
function lettering(text, x, y, across, down, weight) {
  const strokes = [...text].map(
    (sign, place) =>
      `<path transform="translate(${widthOf(text.slice(0, place)) + 5})" d="${GLYPHS[sign]}"/>`,
  );
  return `<g transform="matrix(${across} 0 0 ${down} ${x} ${y})" fill="none" stroke="currentColor"
    stroke-width="${weight}" stroke-linecap="round" stroke-linejoin="round">${strokes.join("")}</g>`;
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  `<path transform="translate(${x} ${y}) scale(${size})" d="${SUITS[suit]}"/>`;
