/** The traditional deck: serif indices at both ends, classic pips and double-ended courts. */

import { GLYPHS, PIPS, rankLabel, rankOf } from "../shapes.js";
import { halfCourt } from "./traditional-courts.js";

/** Each centred on the origin, about 20 high. @type {Record<string, string>} */
const SUITS = {
  C: "M-1.7-1.3C-7.5-5-4-10.5 0-10.5S7.5-5 1.7-1.3C6-4.7 9.8-1.6 9.8 2C9.8 7 3 8.5.7 3Q.8 8 3.5 10.3H-3.5Q-.8 8-.7 3C-3 8.5-9.8 7-9.8 2C-9.8-1.6-6-4.7-1.7-1.3Z",
  D: "M0-11Q3.3-4.8 8.2 0Q3.3 4.8 0 11Q-3.3 4.8-8.2 0Q-3.3-4.8 0-11Z",
  H: "M0 10.5C-2 5-9.2.5-9.2-5C-9.2-11-1.2-11.8 0-5.2C1.2-11.8 9.2-11 9.2-5C9.2.5 2 5 0 10.5Z",
  S: "M0-11C2-6 8.8-2.5 8.8 2.6C8.8 7.4 2.4 8.2.7 3.6Q.8 8 3.5 10.3H-3.5Q-.8 8-.7 3.6C-2.4 8.2-8.8 7.4-8.8 2.6C-8.8-2.5-2-6 0-11Z",
};

/** @type {Record<string, string>} */
const SERIFS = {
  ...GLYPHS,
  1: "M3.5 3.5L8 0V24M3.5 24H12.5",
  2: `${GLYPHS[2]}V20`,
  4: "M12 24V0L0 16.5H17M8 24H16",
  7: "M.5 4.5V0H16Q7 11 6.5 24",
  A: "M1.5 24L8.5 0L15.5 24M4 16.5H13M-1 24H5M12 24H18",
  J: "M7.5 0H16.5M12 0V17C12 26 1 26 1 18",
  Q: "M8 0C-2.5 0-2.5 23 8 23C18.5 23 18.5 0 8 0M5 18C11 14 10 28 17 25.5",
  K: "M2.5 0V24M14.5 0L3 14M7 10L15 24M-1 0H6M-1 24H6M11 0H17.5M11.5 24H18",
};

/** @param {string} drawn */
const upsideDown = (drawn) => `<g transform="rotate(180 50 70)">${drawn}</g>`;

/** @type {import("../../decks.js").Deck} */
export default function traditional(card, look) {
  const [rank, suit] = [rankOf(card), card[1]];
  const label = rankLabel(rank);
  const beside = label === "10" ? "after-ten" : "after-rank";
  const index = `<g class="index">${lettering(label, 12.5, 6, 0.86)}${pip(suit, 12.5, 38, 0.62)}</g>`;
  const mark = rank > 10 ? pip(suit, 77.5, 20.5, 0.88) : pip(suit, 87, 15, 0.8);
  const corner =
    look === "counting" && (rank === 1 || rank > 10)
      ? `<g class="value">${lettering(`${rank}`, rank > 10 ? 77 : 87, rank > 10 ? 13 : 7, 0.68)}</g>`
      : `<g class="corner-suit ${beside}">${mark}</g>`;
  const half = rank > 10 ? halfCourt(card) : "";
  const body = half ? half + upsideDown(half) : rank === 1 ? ace(suit) : pips(rank, suit);
  return `<g class="traditional ${half ? "court" : "pips"}"><g class="body">${body}</g>
    ${index}${corner}${upsideDown(half ? index + corner : index)}</g>`;
}

/** Each stroke is drawn twice, side by side, which thickens the uprights as a broad pen does.
 * @param {string} text @param {number} middle @param {number} y @param {number} size */
function lettering(text, middle, y, size) {
  const places = text.length > 1 ? [-19.5, -0.5] : [-8];
  const across = text.length > 1 ? 0.6 : size * 0.95;
  const strokes = [...text].flatMap((sign, n) =>
    [-0.9, 0.9].map((by) => `<path transform="translate(${places[n] + by})" d="${SERIFS[sign]}"/>`),
  );
  return `<g transform="matrix(${across} 0 0 ${size} ${middle + text.length - 1} ${y})" fill="none"
    stroke="currentColor" stroke-width="2.9" stroke-linecap="round" stroke-linejoin="round"
    >${strokes.join("")}</g>`;
}

/** @param {number} rank @param {string} suit */
function pips(rank, suit) {
  // A Two's and a Four's pips reach as far as the others'.
  const rows = PIPS[rank].map(([across, down]) => [across, rank < 5 ? Math.sign(down) : down]);
  const size = rank > 8 ? 0.88 : rank > 6 ? 0.98 : 1.06;
  return rows.map(([x, y]) => pip(suit, 50 + 17 * x, 70 + 40 * y, y > 0 ? -size : size)).join("");
}

/** The Ace of spades is the ornate one. @param {string} suit */
function ace(suit) {
  if (suit !== "S") return pip(suit, 50, 70, 1.9);
  const scroll = `M0 10C-4 2-9 13-15 10S-17 0-12 1S-11 7-13 5M0 5C-2-2-12-3-9-8S-2-7-5-6
    M0-4C-4-9-3-13 0-18`;
  return `${pip(suit, 50, 70, 3.3)}
    <g transform="translate(50 70)" fill="none" stroke="#fffefa" stroke-linecap="round">
      <path transform="scale(2.9)" stroke-width=".3" d="${SUITS.S}"/>
      <path d="${scroll}"/><path transform="scale(-1 1)" d="${scroll}"/></g>`;
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  `<path transform="translate(${x} ${y}) scale(${size})" d="${SUITS[suit]}"/>`;
