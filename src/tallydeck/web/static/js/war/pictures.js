/** Which picture helps with a question. Each is drawn from the cards, and none gives the answer. */

import { avatar, make } from "../dom.js";
import {
  comparisonBars,
  fractionBar,
  row,
  signedCounters,
  splitArray,
  tenFrames,
} from "./counters.js";
import { arrowsFromZero, expressionTree, jumps, pattern } from "./lines.js";

/** @import {Hand, Help, Table, Tree, Variant} from "./types.js" */
/** @typedef {{numbers: number[], low: number, high: number, signed: boolean, miscounted: boolean,
 *   tree: Tree | null}} Fact */

const COUNTING_SLIPS = ["counted-start", "counted-marks", "one-off"];

/** Each form's picture of a hand that is being worked out, and of all the hands to one scale.
 * @type {Record<Variant["form"], {one?: (fact: Fact) => Element | null,
 *   all: (hands: Hand[], signed: boolean) => Element[]}>} */
const PICTURES = {
  card: { all: rowsOrArrows },
  sum: { one: sum, all: rowsOrArrows },
  difference: { one: difference, all: rowsOrArrows },
  product: { one: product, all: rowsOrArrows },
  fraction: { all: (hands) => hands.map((hand) => fractionBar(hand, 1)) },
  improper: { all: improperBars },
  wild: {
    one: ({ tree }) => tree && expressionTree(tree),
    all: (hands) => arrowsFromZero(hands.map(worth)),
  },
  quotient: { all: rowsOrArrows },
  missing: { all: rowsOrArrows },
  lowest: { all: (hands) => hands.map((hand) => fractionBar(hand, 1)) },
  "lowest-improper": { all: improperBars },
};

/** For working out one's own hand. @param {Table} table @param {number} seat */
export function handPicture({ variant, seats, view }, seat) {
  const { help, tree } = seats[seat - 1];
  return factPicture(variant, view.seats[seat - 1].hand.numbers, help, tree);
}

/** @param {Variant} variant @param {number[]} numbers @param {Help | null} help @param {Tree | null} tree */
export function factPicture({ form, signed }, numbers, help = null, tree = null) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const miscounted = numbers.length === 2 && COUNTING_SLIPS.includes(help?.mistake ?? "");
  return PICTURES[form].one?.({ numbers, low, high, signed, miscounted, tree }) ?? "";
}

/** Every hand in the running, to one scale, beside its player's picture. @param {Table} table */
export function comparisonPictures({ seats, variant, view }) {
  const players = view.seats.filter((player) => player.status === "in" && player.hand.counts);
  const hands = players.map((player) => player.hand);
  return PICTURES[variant.form]
    .all(hands, variant.signed)
    .map((drawn, n) =>
      make(
        "div",
        { class: "labelled" },
        avatar(seats[players[n].seat - 1].picture),
        make("span", { class: "unseen" }, `${seats[players[n].seat - 1].name}: `),
        drawn,
      ),
    );
}

/** @param {Fact} fact */
function sum({ numbers, low, high, signed, miscounted }) {
  if (signed) return signedCounters(numbers);
  return miscounted ? jumps(high, low, 1) : tenFrames(numbers);
}

/** @param {Fact} fact */
function difference({ numbers, low, high, miscounted }) {
  if (!miscounted) return comparisonBars(numbers);
  return jumps(low, high - low, 1, { counted: false, end: `${high}` });
}

/** @param {Fact} fact */
function product({ numbers, low, high, tree }) {
  if (tree) return expressionTree(tree);
  if (high < 0) return pattern(numbers);
  return low < 0 ? jumps(0, high, low) : splitArray(numbers);
}

/** @param {Hand} hand */
const worth = (hand) => hand.value ?? `${hand.numbers[0]}`;

/** @param {Hand[]} hands @param {boolean} signed */
function rowsOrArrows(hands, signed) {
  const sizes = hands.map(worth).map(Number);
  const countable = sizes.every((size) => Number.isInteger(size) && size >= 0 && size <= 20);
  if (!countable || signed) return arrowsFromZero(hands.map(worth));
  return sizes.map((size) => row(size, Math.max(...sizes)));
}

/** @param {Hand[]} hands */
function improperBars(hands) {
  const sizes = hands.map(({ numbers }) => Math.max(...numbers) / Math.min(...numbers));
  return hands.map((hand) => fractionBar(hand, Math.ceil(Math.max(...sizes))));
}
