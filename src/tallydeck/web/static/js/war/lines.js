/** Pictures made of lines: number lines, a pattern, and an expression's tree. */

import { _, writeNumber } from "../language.js";
import { label, picture, times } from "./sketch.js";

/** @import {Tree} from "./types.js" */

const WIDTH = 110;
/** @type {Record<string, string>} */
const SIGNS = { "*": "×", "/": "÷", "^": "xʸ", neg: "−", sqrt: "√", abs: "|x|" };

/** Equal jumps along a number line, each under its count. Where they land is left to the player.
 * @param {number} start @param {number} count @param {number} size
 * @param {{counted?: boolean, end?: string}} marks */
export function jumps(start, count, size, { counted = true, end = "?" } = {}) {
  // Each jump needs room for its label, which may be −12.
  const width = Math.max(WIDTH, size < -9 ? 12 + 12 * count : 0);
  const step = (width - 12) / Math.max(count, 4);
  const x = (/** @type {number} */ n) => (size > 0 ? 6 + n * step : width - 6 - n * step);
  const arcs = times(count, (n) => {
    const middle = x(n + 0.5);
    const above = counted ? label(middle, 6, Math.abs(size) === 1 ? n + 1 : size) : "";
    return `<path class="jump" d="M${x(n)} 16Q${middle} 2 ${x(n + 1)} 16"/>${above}`;
  });
  const ticks = times(count + 1, (n) => `M${x(n)} 14v4`);
  const ends = label(x(0), 25, start) + (count ? label(x(count), 25, end) : "");
  const line = `<path class="axis" d="M0 16H${width}${ticks}"/>`;
  const facts = { start, count, end, size: writeNumber(size) };
  const words = counted
    ? _("A number line. Start at {start}, and make {count} jumps of {size}.", facts)
    : _("A number line. Count the jumps from {start} to {end}.", facts);
  return picture("number-line", width, 26, line + arcs + ends, words);
}

/** An arrow from zero for each exact value, all to one scale. @param {string[]} values */
export function arrowsFromZero(values) {
  const sizes = relativeSizes(values);
  const [least, most] = [Math.min(0, ...sizes), Math.max(0, ...sizes)];
  const x = (/** @type {number} */ size) =>
    6 + ((WIDTH - 12) * (size - least)) / (most - least || 1);
  return sizes.map((size) =>
    picture(
      "from-zero",
      WIDTH,
      14,
      `<path class="axis" d="M0 4H${WIDTH}M${x(0)} 0v7"/>${label(x(0), 13, 0)}
      <path class="reach" d="M${x(0)} 4H${x(size)}"/><circle class="second" cx="${x(size)}" cy="4" r="3.2"/>`,
      arrowInWords(size / Math.max(most, -least, Number.MIN_VALUE)),
    ),
  );
}

/** @param {number} share Of the longest arrow, with its sign. */
function arrowInWords(share) {
  const length = { percent: Math.round(100 * Math.abs(share)) };
  return share < 0
    ? _("An arrow from zero to the left, {percent}% as long as the longest.", length)
    : _("An arrow from zero to the right, {percent}% as long as the longest.", length);
}

/** The values, divided by one power of ten: they may be too long for a float.
 * @param {string[]} values */
function relativeSizes(values) {
  const scientific = values.map((value) => {
    if (value.startsWith("~")) return roughSize(value);
    const [above, below = "1"] = value.replace("-", "").split("/");
    const size = Number(`0.${above}`) / Number(`0.${below}`);
    return { size: value.startsWith("-") ? -size : size, power: above.length - below.length };
  });
  const highest = Math.max(...scientific.map(({ power }) => power));
  return scientific.map(({ size, power }) => size * 10 ** (power - highest));
}

/** A tower dwarfs any power of ten. Towers all draw alike. @param {string} value */
function roughSize(value) {
  const [size, power] = value.slice(1).split("e").map(Number);
  if (!value.includes("^")) return { size, power };
  return { size: value[1] === "-" ? -1 : 1, power: value.includes("^(-") ? -1e20 : 1e20 };
}

/** A times table carried on past zero, for two negative numbers. @param {number[]} numbers */
export function pattern([first, second]) {
  const rows = [2, 1, 0, -1, -2].filter((factor) => factor > first);
  const lines = [
    ...rows.map((n) => `${n} × (${second}) = ${n * second}`),
    ...(first < -3 ? ["…"] : []),
  ];
  lines.push(`${first} × (${second}) = ?`);
  const text = times(lines.length, (n) => label(30, 6 + 7.5 * n, lines[n]));
  return picture("pattern", 60, 7.5 * lines.length, text, lines.join("; ").replaceAll("-", "−"));
}

/** The cards along the top, joined downwards in the order in which they are worked.
 * @param {Tree} tree */
export function expressionTree(tree) {
  let [leaves, edges, nodes] = [0, "", ""];
  /** @type {string[]} */
  const signs = [];
  /** @param {Tree} part @returns {[number, number]} */
  function place(part) {
    if ("value" in part) {
      const x = 10 + 20 * leaves++;
      nodes += `<rect class="leaf" x="${x - 8}" width="16" height="10" rx="2"/>${label(x, 7.2, part.value)}`;
      return [x, 5];
    }
    const operands = ("left" in part ? [part.left, part.right] : [part.operand]).map(place);
    const x = operands.reduce((sum, [at]) => sum + at, 0) / operands.length;
    const y = Math.max(...operands.map(([, at]) => at)) + 13;
    for (const [fromX, fromY] of operands) edges += `M${fromX} ${fromY}L${x} ${y}`;
    const sign = SIGNS[part.operation] ?? part.operation.replace("-", "−");
    signs.push(sign);
    nodes += `<circle class="node" cx="${x}" cy="${y}" r="5"/>${label(x, y + 2.2, sign)}`;
    return [x, y];
  }
  const [, bottom] = place(tree);
  const words = _("A tree that joins the cards in this order: {signs}.", {
    signs: signs.join(", "),
  });
  return picture(
    "tree",
    20 * leaves,
    bottom + 5,
    `<path class="axis" d="${edges}"/>${nodes}`,
    words,
  );
}
