/** The outlines that cards are drawn from. Ranks are strokes, so no font can change them. */

const RANKS = "A23456789TJQK";

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;
/** The rank as a corner shows it. @param {number} rank */
export const rankLabel = (rank) => (rank === 10 ? "10" : RANKS[rank - 1]);

/** Each in a box 16 wide and 24 high. @type {Record<string, string>} */
export const GLYPHS = {
  "-": "M3 13H15",
  0: "M8 0C-2.5 0-2.5 24 8 24C18.5 24 18.5 0 8 0",
  1: "M2.5 5L9.5 0V24",
  2: "M1 5.5C2-2 15.3-1.8 15.3 6.5C15.3 12 6 17 1 24H16",
  3: "M1.5 3.5C5-2 15-.5 15 5.8C15 9.5 11.5 11.3 7.5 11.3C12 11.3 16 13.3 16 17.6C16 25 4.5 26 .8 20",
  4: "M12.5 24V0L0 17H17",
  5: "M14.5 0H3.2L2 11C7 7 16 9 16 16.3C16 25 4.5 26 1 20.5",
  6: "M13.5 1.2C7-2.5.5 3 .5 14.5C.5 27.3 16 26.5 16 16.7C16 7.8 3 7.5.8 15.5",
  7: "M.5 0H16L5.5 24",
  8: "M8 11C-.8 11-.8 0 8 0C16.8 0 16.8 11 8 11C-2.3 11-2.3 24 8 24C18.3 24 18.3 11 8 11",
  9: "M3 22.8C9.5 26.5 16 21 16 9.5C16-3.3.5-2.5.5 7.3C.5 16.2 13.5 16.5 15.7 8.5",
  A: "M-.5 24L8.7 0L18 24M3 16.5H14.5",
  J: "M13 0V16.5C13 26 1 26.3.5 18.5",
  Q: "M9 0C-3.5 0-3.5 24 9 24C21.5 24 21.5 0 9 0M11 17L19.5 25",
  K: "M1 0V24M16 0L1.5 14.5M6.5 10L17 24",
};

/** Each centred on the origin, 20 across. @type {Record<string, string>} */
export const SUITS = {
  C: "M-3.4-1.9A4.9 4.9 0 1 1 3.4-1.9A4.9 4.9 0 1 1 1 4.7Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.7A4.9 4.9 0 1 1-3.4-1.9Z",
  D: "M0-10.5Q3.5-4.7 8.5 0Q3.5 4.7 0 10.5Q-3.5 4.7-8.5 0Q-3.5-4.7 0-10.5Z",
  H: "M0 9.8C-3 5.5-9.8 1.5-9.8-4C-9.8-10.3-2-11.3 0-5C2-11.3 9.8-10.3 9.8-4C9.8 1.5 3 5.5 0 9.8Z",
  S: "M0-10.5C3-6 9.3-3 9.3 2.2C9.3 7 3.5 8 1 4.6Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.6C-3.5 8-9.3 7-9.3 2.2C-9.3-3-3-6 0-10.5Z",
};

const sides = (/** @type {number[]} */ ...rows) =>
  rows.flatMap((row) => [
    [-1, row],
    [1, row],
  ]);
const middle = (/** @type {number[]} */ ...rows) => rows.map((row) => [0, row]);

/** The traditional places of the pips, by rank, from -1 to 1 across and down. */
export const PIPS = [
  [],
  middle(0),
  middle(-0.8, 0.8),
  middle(-1, 0, 1),
  sides(-0.85, 0.85),
  [...sides(-1, 1), ...middle(0)],
  sides(-1, 0, 1),
  [...sides(-1, 0, 1), ...middle(-0.5)],
  [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
];
