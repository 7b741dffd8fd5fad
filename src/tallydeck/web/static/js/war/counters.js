/** Pictures made of counters and bars. */

import { _, listed, ngettext, writeNumber } from "../language.js";
import { label, picture, times } from "./sketch.js";

/** @param {number} x @param {number} y @param {string} kind */
const counter = (x, y, kind) => `<circle class="${kind}" cx="${x + 5}" cy="${y + 5}" r="3.8"/>`;

/** Ten-frames, two to a row, filled by each number in turn in a colour of its own. @param {number[]} numbers */
export function tenFrames(numbers) {
  const owners = numbers.flatMap((number, n) => Array(number).fill(n % 2 ? "second" : "first"));
  const frames = Math.ceil(owners.length / 10);
  const cells = times(frames * 10, (n) => {
    const frame = Math.floor(n / 10);
    const x = (frame % 2) * 55 + (n % 5) * 10;
    const y = Math.floor(frame / 2) * 24 + (Math.floor(n / 5) % 2) * 10;
    const cell = `<rect x="${x}" y="${y}" width="10" height="10"/>`;
    return cell + (owners[n] ? counter(x, y, owners[n]) : "");
  });
  const words = _("Frames of ten places, filled in turn by {numbers} counters.", {
    numbers: listed(numbers.map(String)),
  });
  const [width, height] = [Math.min(frames, 2) * 55 - 5, Math.ceil(frames / 2) * 24 - 4];
  return picture("ten-frames", width, height, cells, words);
}

/** Two-colour counters, a row for each number, with every zero pair struck out.
 * @param {number[]} numbers */
export function signedCounters(numbers) {
  const sizes = numbers.map(Math.abs);
  const rows = numbers.map((number, row) =>
    times(sizes[row], (n) => {
      const [x, y] = [n * 10, row * 10];
      const sign = `<path d="M${x + 3} ${y + 5}h4${number > 0 ? "m-2-2v4" : ""}"/>`;
      return counter(x, y, number < 0 ? "second" : "first") + sign;
    }),
  );
  const pairs = numbers[0] * numbers[1] < 0 ? Math.min(...sizes) : 0;
  const struck = times(
    pairs,
    (n) => `<rect class="pair" x="${n * 10 + 0.4}" y="0.4" width="9.2" height="19.2" rx="4.6"/>`,
  );
  const words = _("Counters for {numbers}. Pairs of a plus and a minus that cancel: {pairs}.", {
    numbers: listed(numbers.map((number) => writeNumber(number))),
    pairs,
  });
  return picture("two-colour", 10 * Math.max(10, ...sizes), 20, rows.join("") + struck, words);
}

/** Two bars side by side, with what the shorter lacks left hollow. @param {number[]} numbers */
export function comparisonBars(numbers) {
  const [high, low] = [Math.max(...numbers), Math.min(...numbers)];
  const cell = (/** @type {number} */ n, /** @type {number} */ y, /** @type {string} */ kind) =>
    `<rect class="${kind}" x="${12 + n * 10}" y="${y}" width="10" height="9"/>`;
  const cells = times(
    high,
    (n) => cell(n, 0, "first") + cell(n, 11, n < low ? "first" : "lacking"),
  );
  return picture(
    "comparison-bars",
    12 + high * 10,
    20,
    label(5, 7, high) + label(5, 18, low) + cells,
    _("A bar of {high} over a bar of {low}. How many squares does the shorter one lack?", {
      high,
      low,
    }),
  );
}

/** An array of the smaller number's rows, split after five columns, or ten.
 * @param {number[]} numbers */
export function splitArray(numbers) {
  const [down, across] = [Math.min(...numbers), Math.max(...numbers)];
  const first = across > 10 ? 10 : Math.min(across, 5);
  const rest = across - first;
  const counters = times(down * across, (n) => {
    const [column, y] = [n % across, 12 + Math.floor(n / across) * 10];
    return column < first
      ? counter(column * 10, y, "first")
      : counter(column * 10 + 14, y, "second");
  });
  const second = rest ? label(first * 10 + 14 + rest * 5, 9, `${down} × ${rest}`) : "";
  const labels = label(first * 5, 9, `${down} × ${first}`) + second;
  const parts = listed([first, rest].filter((n) => n > 0).map((n) => `${down} × ${n}`));
  const words = _("Counters in {down} by {across}, laid out as {parts}.", { down, across, parts });
  const width = across * 10 + (rest ? 26 : 0);
  return picture("split-array", width, 12 + down * 10, labels + counters, words);
}

/** A product shared into as many rows as the card that shows. One row is ringed, to be counted.
 * @param {number[]} numbers */
export function sharedRows([rows, each]) {
  const [left, width, height] = [20, each * 10, rows * 10];
  const counters = times(rows * each, (n) =>
    counter(left + (n % each) * 10, Math.floor(n / each) * 10, n < each ? "second" : "first"),
  );
  const ring = `<rect class="ring" x="${left - 0.5}" width="${width + 1}" height="10" rx="5"/>`;
  const brace = `<path class="axis" d="M${left - 2} 1h-3V${height - 1}h3"/>`;
  const labels = label(7, height / 2 + 3.5, rows) + label(left + width + 7, 8.5, "?");
  const words = ngettext(
    "{total} counters in {count} row. How many are in the row?",
    "{total} counters, shared into {count} equal rows. How many are in each row?",
    rows,
    { total: rows * each },
  );
  return picture("shared-rows", left + width + 13, height, ring + counters + brace + labels, words);
}

/** A whole, over the part that is known and the hollow part that is not.
 * @param {number} shown @param {number} hidden */
export function partAndWhole(shown, hidden) {
  const total = shown + hidden;
  const side = Math.min(10, 130 / total);
  const [width, split] = [total * side, shown * side];
  const cells = times(total, (n) => {
    const kind = n < shown ? "first" : "lacking";
    return `<rect class="${kind}" x="${n * side}" y="13" width="${side}" height="12"/>`;
  });
  const braces = `<path class="axis" d="M0 11V9H${width}v2M1 27v2H${split - 1}v-2
    M${split + 1} 27v2H${width - 1}v-2"/>`;
  const labels =
    label(width / 2, 7, total) + label(split / 2, 38, shown) + label((split + width) / 2, 38, "?");
  const words = _("A bar of {total} squares, of which {shown} are filled. How many are empty?", {
    total,
    shown,
  });
  return picture("part-whole", width, 39, cells + braces + labels, words);
}

/** A row to set beside others, in fives. @param {number} count @param {number} longest */
export function row(count, longest) {
  const counters = times(count, (n) => counter(n * 10, 0, n % 10 < 5 ? "first" : "second"));
  const words = ngettext("A row of {count} counter.", "A row of {count} counters.", count);
  return picture("row", Math.max(10, longest) * 10, 10, counters, words);
}

/** A bar as long as the fraction, against `wholes` whole ones.
 * @param {number[]} fraction @param {number} wholes */
export function fractionBar([above, below], wholes) {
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
  const words = _(
    "A bar of {above} parts, where {below} make a whole. It covers about {percent}% of the line.",
    { above, below, percent: Math.round(part * above) },
  );
  return picture("fraction-bar", 100, 12, parts + outlines, words);
}
