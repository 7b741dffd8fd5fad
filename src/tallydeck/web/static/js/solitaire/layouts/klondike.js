/**
 * Where Klondike's cards lie. The room alone decides the arrangement, so a move never changes it.
 * Cards shrink only when a column would otherwise hide a rank.
 */

import { settings } from "../../settings.js";
import {
  around,
  clamp,
  heaped,
  isUpright,
  marginIn,
  padded,
  STRIP,
  squared,
  TALL,
} from "../geometry.js";

/** @import {Room} from "../geometry.js" */
/** @import {Box, Game, Layout, Place, Point} from "../types.js" */
/**
 * @typedef {Point & {size: number}} Corner Of a card that is `size` wide.
 * @typedef {object} Arrangement
 * @property {Box} tableau
 * @property {number} widest The columns' cards, while no column is long.
 * @property {Corner[]} foundations
 * @property {Corner} stock
 * @property {(place: number, shown: number) => Corner} waste Each card of the waste's fan.
 */

export const COLUMNS = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];
export const FOUNDATIONS = ["fC", "fD", "fS", "fH"];

// These are all over a card's width.
const THINNEST_BACK = 0.06;
const BIG_STRIP = 0.46;
const FAN = 0.53;
/** The height of a column that most games stay within. */
const USUAL_COLUMN = TALL + 2.9;

/** @type {Game["layout"]} */
export function layout(piles, room, options) {
  const draw = Number(options.draw);
  const covered = COLUMNS.map((name) => coveredIn(piles[name]));
  const longest = (/** @type {number} */ strip) =>
    TALL + Math.max(...covered.map(({ down, up }) => down * THINNEST_BACK + up * strip));
  const { tableau, widest, foundations, stock, waste } = arrange(room, draw, longest(STRIP));
  const width = Math.max(1, Math.floor(Math.min(widest, tableau.height / longest(STRIP))));
  const margin = marginIn(room);
  const place = (/** @type {Corner} */ { x, y, size }) => ({ x, y, scale: size / width });
  const box = (/** @type {Corner} */ { x, y, size }) => ({
    x,
    y,
    width: size,
    height: size * TALL,
  });

  const shown = clamp(1, piles.w.length, draw);
  const fanned = piles.w.map((_, n) => n - piles.w.length + shown);
  const fan = around([waste(0, draw), waste(draw - 1, draw)].map(box));
  /** @type {Layout["piles"]} */
  const laid = {
    stock: {
      base: place(stock),
      zone: padded(box(stock), margin / 2),
      places: heaped(place(stock), piles.stock.length, stock.size),
    },
    w: {
      base: place(waste(0, 1)),
      zone: padded(fan, margin / 2),
      places: fanned.map((n) => ({
        ...place(waste(Math.max(0, n), shown)),
        fanned: fan.height < fan.width && n >= 0 && n < shown - 1,
      })),
    },
  };
  FOUNDATIONS.forEach((name, n) => {
    const base = place(foundations[n]);
    const zone = padded(box(foundations[n]), margin / 2);
    laid[name] = { base, zone, places: squared(base, piles[name].length) };
  });
  const lane = tableau.width / 7;
  COLUMNS.forEach((name, n) => {
    const zone = { ...tableau, x: tableau.x + n * lane, width: lane };
    const base = { x: zone.x + (lane - width) / 2, y: zone.y };
    laid[name] = { base, zone, places: column(base, piles[name], width, tableau.height) };
  });
  // Small cards with height to spare spend it on larger ranks.
  const bigCorners = width < 64 && Math.max(6, longest(BIG_STRIP)) * width <= tableau.height;
  return { width, height: width * TALL, piles: laid, bigCorners };
}

/** @param {Room} room @param {number} draw @param {number} longest Column, over a card's width. */
function arrange(room, draw, longest) {
  if (settings.stock_low && isUpright(room)) return stockAtTheFoot(room);
  const [classic, sideways] = [rowOnTop(room, draw, 0), pilesAtTheSides(room)];
  const usual = (/** @type {Arrangement} */ { widest, tableau }) =>
    Math.min(widest, tableau.height / USUAL_COLUMN);
  return room.height < 480 && usual(sideways) > usual(classic)
    ? sideways
    : rowOnTop(room, draw, longest);
}

/** Seven lanes in the middle of the room. @param {Room} room @param {number} most */
function lanesIn(room, most) {
  const gap = clamp(3, room.width * 0.02 - 5, 20);
  const widest = Math.floor(Math.min((room.width - 8 * gap) / 7, most));
  const width = Math.min(room.width - gap, 7 * 1.24 * widest);
  return { widest, x: (room.width - width) / 2, width };
}

/** The stock, the waste and the foundations, in a row over the columns.
 * @param {Room} room @param {number} draw @param {number} longest @returns {Arrangement} */
function rowOnTop(room, draw, longest) {
  const y = marginIn(room);
  const tallest = TALL + USUAL_COLUMN - (room.height < 400 ? 1 : 0);
  const { widest, x, width } = lanesIn(room, Math.min((room.height - 3 * y) / tallest, 170));
  const inset = (width / 7 - widest) / 2;
  // Six cards, the fan, the small gaps, and half a card between the waste and the foundations.
  const across = (width - 2 * inset) / (6.85 + (draw - 1) * FAN);
  const size = Math.min(widest, across, (room.height - 3 * y) / (TALL + longest));
  const pitch = draw > 1 && across < 1.1 * widest ? Math.min(widest, across) * 1.08 : width / 7;
  const top = size * TALL + 2 * y;
  const first = x + inset + (Math.min(widest, across) - size) / 2;
  const last = room.width - first - size;
  return {
    widest,
    tableau: { x, y: top, width, height: room.height - top - y },
    foundations: FOUNDATIONS.map((_, n) => ({ x: last - (3 - n) * pitch, y, size })),
    stock: { x: first, y, size },
    waste: (place) => ({ x: first + pitch + place * FAN * size, y, size }),
  };
}

/** For an upright screen. Its spare height goes to larger cards above and below the columns.
 * @param {Room} room @returns {Arrangement} */
function stockAtTheFoot(room) {
  const margin = marginIn(room);
  const { widest, x, width } = lanesIn(room, room.height / 8.4);
  const spare = (room.height - 5 * margin - 6.8 * widest) / TALL;
  const size = clamp(widest, spare * 0.55, 1.65 * widest);
  const above = clamp(widest, spare - size, 1.5 * widest);
  const top = above * TALL + 2.5 * margin;
  const y = room.height - margin - size * TALL;
  const stock = { x: x + width - margin - size, y, size };
  const pitch = above + 1.5 * margin;
  const first = (room.width - 3 * pitch - above) / 2;
  return {
    widest,
    tableau: { x, y: top, width, height: y - margin - top },
    foundations: FOUNDATIONS.map((_, n) => ({ x: first + n * pitch, y: margin, size: above })),
    stock,
    // The card that can be played is always the one beside the stock.
    waste: (place, shown) => ({
      ...stock,
      x: stock.x - 2 * margin - size * (1 + (shown - 1 - place) * FAN),
    }),
  };
}

/** For a phone on its side, where the columns need the whole height.
 * @param {Room} room @returns {Arrangement} */
function pilesAtTheSides(room) {
  const margin = marginIn(room);
  const height = room.height - 2 * margin;
  const size = Math.floor(
    Math.min((room.width - 7 * margin) / 10.45, (height - 2 * margin) / (2 * TALL + 2 * BIG_STRIP)),
  );
  const width = Math.min(room.width - 7 * margin - 3 * size, 7 * 1.24 * size);
  const left = (room.width - width - 3 * size - 5 * margin) / 2;
  const x = left + 2 * size + 3 * margin;
  const right = x + width + 2 * margin;
  return {
    widest: size,
    tableau: { x, y: margin, width, height },
    foundations: FOUNDATIONS.map((_, n) => ({
      x: left + (n % 2) * (size + margin),
      y: margin + Math.floor(n / 2) * (size * TALL + margin),
      size,
    })),
    stock: { x: right, y: margin + height - size * TALL, size },
    waste: (place, shown) => ({
      x: right,
      y: height - margin - size * (2 * TALL + (shown - 1 - place) * BIG_STRIP),
      size,
    }),
  };
}

/** @param {(string | null)[]} cards */
function coveredIn(cards) {
  const down = cards.slice(0, -1).filter((card) => !card).length;
  return { down, up: Math.max(0, cards.length - 1 - down) };
}

/** A column spreads as far as it has height for, its faces before its backs.
 * @param {Point} base @param {(string | null)[]} cards @param {number} width
 * @param {number} height @returns {Place[]} */
function column(base, cards, width, height) {
  const { down, up } = coveredIn(cards);
  const spare = height - width * TALL;
  const isSmall = width < 64; // A finger needs more of a small card.
  const roomy = clamp(0.39 * width, height / 10, width * (isSmall ? 0.64 : 0.46));
  const thickest = clamp(0.15 * width, height / 22, width * (isSmall ? 0.42 : 0.2));
  const back = clamp(THINNEST_BACK * width, (spare - up * roomy) / (down || 1), thickest);
  const face = Math.min(roomy, (spare - down * back) / (up || 1));
  return cards.map((_, n) => ({
    x: base.x,
    y: base.y + Math.min(n, down) * back + Math.max(0, n - down) * face,
  }));
}
