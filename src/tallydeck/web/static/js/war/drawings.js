/** Which picture helps with a question. Each is drawn from the cards, and none gives the answer. */

import {
  comparisonBars,
  fractionBar,
  partAndWhole,
  row,
  sharedRows,
  signedCounters,
  splitArray,
  tenFrames,
} from "./counters.js";
import { arrowsFromZero, expressionTree, jumps, pattern } from "./lines.js";
import { termsOf } from "./typeset.js";

/** @import {Hand, Help, Seat, Tree, Variant} from "./types.js" */
/** @typedef {{numbers: number[], low: number, high: number, signed: boolean, miscounted: boolean,
 *   tree: Tree | null}} Fact */

const MOST_IN_A_ROW = 24;
const COUNTING_SLIPS = ["counted-start", "counted-marks", "one-off"];

/** Each form's picture of a hand that is being worked out, and of all the hands to one scale.
 * @type {Record<Variant["form"], {one?: (fact: Fact) => Element | null,
 *   all?: (hands: Hand[], signed: boolean) => Element[]}>} */
const PICTURES = {
  card: { all: rowsOrArrows },
  sum: { one: sum, all: rowsOrArrows },
  difference: { one: difference, all: rowsOrArrows },
  product: { one: product, all: rowsOrArrows },
  fraction: { all: (hands) => hands.map((hand) => fractionBar(partsOf(hand), 1)) },
  improper: { all: improperBars },
  wild: {
    one: ({ tree }) => tree && expressionTree(tree),
    all: (hands) => arrowsFromZero(hands.map(worth)),
  },
  quotient: { one: ({ numbers }) => sharedRows(numbers), all: rowsOrArrows },
  missing: { one: missingAddend, all: rowsOrArrows },
  lowest: { one: ({ low, high }) => fractionBar([low, high], 1) },
  "lowest-improper": { one: ({ low, high }) => fractionBar([high, low], Math.ceil(high / low)) },
};

/** For working out one's own hand. @param {Seat} seat @param {Hand} hand */
export function handDrawing({ variant, help, tree }, hand) {
  if (!hand.face_down) return factPicture(variant, hand.numbers, help, tree);
  const { total, shown } = termsOf(hand);
  const hidden = variant.form === "quotient" ? total / shown : total - shown;
  return factPicture(variant, [shown, hidden], help);
}

/** A hidden card comes last among the numbers.
 * @param {Variant} variant @param {number[]} numbers @param {Help | null} help @param {Tree | null} tree */
export function factPicture({ form, signed }, numbers, help = null, tree = null) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const miscounted = numbers.length === 2 && COUNTING_SLIPS.includes(help?.mistake ?? "");
  return PICTURES[form].one?.({ numbers, low, high, signed, miscounted, tree }) ?? "";
}

/** Hands, to one scale. @param {Variant} variant @param {Hand[]} hands */
export function comparisons({ form, signed }, hands) {
  return PICTURES[form].all?.(hands, signed) ?? [];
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

/** @param {Fact} fact */
function missingAddend({ numbers: [shown, hidden], miscounted }) {
  if (!miscounted) return partAndWhole(shown, hidden);
  return jumps(shown, hidden, 1, { counted: false, end: `${shown + hidden}` });
}

/** A fraction's numerator and denominator. @param {Hand} hand */
const partsOf = (hand) => (hand.expression ?? "").split("/").map(Number);

/** @param {Hand} hand */
const worth = (hand) => hand.value ?? `${hand.numbers[0]}`;

/** @param {Hand[]} hands @param {boolean} signed */
function rowsOrArrows(hands, signed) {
  const sizes = hands.map(worth).map(Number);
  const countable = sizes.every(
    (size) => Number.isInteger(size) && size >= 0 && size <= MOST_IN_A_ROW,
  );
  if (!countable || signed) return arrowsFromZero(hands.map(worth));
  return sizes.map((size) => row(size, Math.max(...sizes)));
}

/** @param {Hand[]} hands */
function improperBars(hands) {
  const sizes = hands.map(({ numbers }) => Math.max(...numbers) / Math.min(...numbers));
  return hands.map((hand) => fractionBar(partsOf(hand), Math.ceil(Math.max(...sizes))));
}
