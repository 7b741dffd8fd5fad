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
import { isFractions } from "./typeset.js";

/** @import {Hand, Help, Table, Tree, Variant} from "./types.js" */

const COUNTING_SLIPS = ["counted-start", "counted-marks", "one-off"];

/** For working out one's own hand. @param {Table} table @param {number} seat @returns {Element} */
export function handPicture({ variant, seats, view }, seat) {
  const { help, tree } = seats[seat - 1];
  return factPicture(variant, view.seats[seat - 1].hand.numbers, help, tree);
}

/** @param {Variant} variant @param {number[]} numbers @param {Help | null} help @param {Tree | null} tree
 * @returns {Element} */
export function factPicture({ form, signed }, numbers, help = null, tree = null) {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  const miscounted = numbers.length === 2 && COUNTING_SLIPS.includes(help?.mistake ?? "");
  if (form === "sum" && signed) return signedCounters(numbers);
  if (form === "sum") return miscounted ? jumps(high, low, 1) : tenFrames(numbers);
  if (form === "difference" && !miscounted) return comparisonBars(numbers);
  if (form === "difference") return jumps(low, high - low, 1, { counted: false, end: `${high}` });
  if (tree) return expressionTree(tree);
  if (high < 0) return pattern(numbers);
  return low < 0 ? jumps(0, high, low) : splitArray(numbers);
}

/** Every hand in the running, to one scale, beside its player's picture. @param {Table} table */
export function comparisonPictures({ seats, variant, view }) {
  const players = view.seats.filter((player) => player.status === "in" && player.hand.counts);
  const hands = players.map((player) => player.hand);
  return toOneScale(variant, hands).map((drawn, n) =>
    make(
      "div",
      { class: "labelled" },
      avatar(seats[players[n].seat - 1].picture),
      make("span", { class: "unseen" }, `${seats[players[n].seat - 1].name}: `),
      drawn,
    ),
  );
}

/** @param {Variant} variant @param {Hand[]} hands */
function toOneScale(variant, hands) {
  if (isFractions(variant)) {
    const sizes = hands.map(({ numbers }) => Math.max(...numbers) / Math.min(...numbers));
    const wholes = variant.form === "improper" ? Math.ceil(Math.max(...sizes)) : 1;
    return hands.map((hand) => fractionBar(hand, wholes));
  }
  const values = hands.map((hand) => hand.value ?? `${hand.numbers[0]}`);
  const sizes = values.map(Number);
  const countable = sizes.every((size) => Number.isInteger(size) && size >= 0 && size <= 20);
  if (!countable || variant.signed || variant.form === "wild") return arrowsFromZero(values);
  return sizes.map((size) => row(size, Math.max(...sizes)));
}
