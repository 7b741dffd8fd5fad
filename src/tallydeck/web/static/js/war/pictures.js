/** Pictures of the cards in a hand, for a player who has missed. None needs reading. */

import { drawing, make } from "../dom.js";
import { isFractions } from "./typeset.js";

/** @import {Hand, Variant} from "./types.js" */

/** @param {number} count @param {(n: number) => string} draw */
const times = (count, draw) => Array.from({ length: count }, (_, n) => draw(n)).join("");

/** @param {number} width @param {number} height @param {string} content */
const picture = (width, height, content) =>
  drawing(
    `<svg class="picture" viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true">${content}</svg>`,
  );

/** @param {number} x @param {number} y @param {string} kind */
const counter = (x, y, kind) => `<circle class="${kind}" cx="${x + 5}" cy="${y + 5}" r="3.8"/>`;

/** Ten-frames, filled by each number in turn in a colour of its own. @param {number[]} numbers */
function tenFrames(numbers) {
  const owners = numbers.flatMap((number, n) => Array(number).fill(n % 2 ? "second" : "first"));
  const frames = Math.ceil(owners.length / 10);
  const cells = times(frames * 10, (n) => {
    const [x, y] = [Math.floor(n / 10) * 55 + (n % 5) * 10, (Math.floor(n / 5) % 2) * 10];
    const cell = `<rect x="${x}" y="${y}" width="10" height="10"/>`;
    return cell + (owners[n] ? counter(x, y, owners[n]) : "");
  });
  return picture(frames * 55 - 5, 20, cells);
}

/** A row of counters for each number, marked + or − in a signed game.
 * @param {number[]} numbers @param {boolean} signed */
function rows(numbers, signed) {
  const drawn = numbers.map((number, row) =>
    times(Math.abs(number), (n) => {
      const [x, y] = [n * 10, row * 10];
      const sign = `<path d="M${x + 3} ${y + 5}h4${number > 0 ? "m-2-2v4" : ""}"/>`;
      return counter(x, y, (signed ? number < 0 : row) ? "second" : "first") + (signed ? sign : "");
    }),
  );
  return picture(100, numbers.length * 10, drawn.join(""));
}

/** An array of the smaller number's rows, the columns past five in another colour.
 * @param {number[]} numbers */
function array(numbers) {
  const [down, across] = [Math.min(...numbers), Math.max(...numbers)];
  const counters = times(down * across, (n) =>
    counter((n % across) * 10, Math.floor(n / across) * 10, n % across < 5 ? "first" : "second"),
  );
  return picture(across * 10, down * 10, counters);
}

/** A bar as long as the fraction, against `wholes` whole ones. @param {Hand} hand
 * @param {number} wholes */
function bar(hand, wholes) {
  const [above, below] = (hand.expression ?? "").split("/").map(Number);
  const part = 100 / (wholes * below);
  const parts = times(
    wholes * below,
    (n) =>
      `<rect class="${n < above ? "first" : ""}" x="${n * part}" width="${part}" height="12"/>`,
  );
  const outlines = times(
    wholes,
    (n) => `<rect class="whole" x="${(n * 100) / wholes}" width="${100 / wholes}" height="12"/>`,
  );
  return picture(100, 12, parts + outlines);
}

/** A picture for working out one's own hand, where there is one.
 * @param {Variant} variant @param {Hand} hand @returns {Element[]} */
export function handPicture({ form, signed }, { numbers }) {
  if (form === "sum") return [signed ? rows(numbers, true) : tenFrames(numbers)];
  if (form === "difference") return [rows([Math.max(...numbers), Math.min(...numbers)], false)];
  return form === "product" && !signed && numbers.length === 2 ? [array(numbers)] : [];
}

/** A picture of each hand to one scale, for comparing them.
 * @param {Variant} variant @param {Hand[]} hands @returns {Element[]} */
export function comparisonPictures(variant, hands) {
  if (isFractions(variant)) {
    const sizes = hands.map(({ numbers }) => Math.max(...numbers) / Math.min(...numbers));
    const wholes = variant.form === "improper" ? Math.ceil(Math.max(...sizes)) : 1;
    return hands.map((hand) => bar(hand, wholes));
  }
  const sizes = hands.map((hand) => Number(hand.value ?? hand.numbers[0]));
  if (!sizes.every((size) => Number.isInteger(size) && size >= 0 && size <= 20)) return [];
  return sizes.map((size) => {
    const counters = times(size, (n) => counter(n * 10, 0, n % 10 < 5 ? "first" : "second"));
    return picture(Math.max(10, ...sizes) * 10, 10, counters);
  });
}

/** @param {Element} label @param {Element} drawn */
export const labelled = (label, drawn) => make("div", { class: "labelled" }, label, drawn);
