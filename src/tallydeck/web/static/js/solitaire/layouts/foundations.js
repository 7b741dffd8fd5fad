/** The four foundations of a counting game, each with its sequence beside it or below it. */

import { settings } from "../../settings.js";
import { clamp, squared, TALL } from "../geometry.js";

/** @import {Box, Layout, Piles} from "../types.js" */
/**
 * @typedef {object} Grid
 * @property {Box} area
 * @property {number} columns
 * @property {boolean} beside Whether a sequence stands beside its card, and not below it.
 * @property {number} size A card's width.
 * @property {number} words A sequence's width.
 */

export const FOUNDATIONS = ["f1", "f2", "f3", "f4"];
/** Round a card and its sequence: the rim of the tray that they share, and half the felt between
 * two trays. */
export const TRAY = 5;
const BETWEEN = 4;

/** The width that suits a sequence beside a card. @param {number} size */
export const sequenceWidth = (size) => (settings.sequences ? clamp(80, size * 1.25, 220) : 40);

/** The height of a sequence below a card. @param {number} width Its own. */
export const sequenceHeight = (width) => (settings.sequences ? clamp(60, width * 0.78, 130) : 26);

/** The largest cards, up to `most`, that leave their sequences legible.
 * @param {Box} area @param {number} columns @param {boolean} beside @param {number} most
 * @returns {Grid} */
export function grid(area, columns, beside, most) {
  const across = area.width / columns - 2 * TRAY;
  const down = (area.height * columns) / 4 - 2 * TRAY;
  const share = settings.sequences ? 0.44 : 1;
  const [wide, tall] = beside
    ? [Math.min(across - BETWEEN - sequenceWidth(0), across * share), down]
    : [across, down - BETWEEN - sequenceHeight(across)];
  const size = Math.max(20, Math.min(most, wide, tall / TALL));
  const words = Math.min(
    beside ? across - size - BETWEEN : across,
    sequenceWidth(size) + (beside ? 4 : 24),
  );
  return { area, columns, beside, size, words };
}

/** @param {Piles} piles @param {Grid} grid @param {number} width Of the layout's own cards.
 * @returns {Layout["piles"]} */
export function layFoundations(piles, { area, columns, beside, size, words }, width) {
  const cell = { width: area.width / columns, height: (area.height * columns) / 4 };
  const tall = beside ? Math.max(size * TALL, sequenceHeight(0)) : sequenceHeight(words);
  const left = (cell.width - size - (beside ? BETWEEN + words : 0)) / 2;
  const top = (cell.height - tall - (beside ? 0 : BETWEEN + size * TALL)) / 2;
  const laid = FOUNDATIONS.map((name, n) => {
    const x = area.x + (n % columns) * cell.width;
    const y = area.y + Math.floor(n / columns) * cell.height;
    const base = { x: x + left, y: y + top, scale: size / width };
    const corner = beside
      ? { x: base.x + size + BETWEEN, y: base.y }
      : { x: x + (cell.width - words) / 2, y: base.y + size * TALL + BETWEEN };
    const panel = { ...corner, width: words, height: tall };
    return [
      name,
      { base, zone: { x, y, ...cell }, panel, places: squared(base, piles[name].length) },
    ];
  });
  return Object.fromEntries(laid);
}
