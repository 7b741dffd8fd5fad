/** Where Betsy Ross's cards lie. No pile ever spreads, so the cards can be large. */

import { settings } from "../../settings.js";
import { isUpright, marginIn, TALL } from "../geometry.js";
import { grid, layFoundations, TRAY } from "./foundations.js";
import { layStock, layTurned } from "./stock.js";

/** @import {Room} from "../geometry.js" */
/** @import {Box, Game, Point} from "../types.js" */
/** @typedef {{area: Box, stock: Point, waste: Point, size: number}} Arrangement `area` is the foundations'. */

const LARGEST = 180;
/** Felt that is left bare for a notice, on one line or on two. */
const [ONE_LINE, TWO_LINES] = [66, 96];

/** @type {Game["layout"]} */
export function layout(piles, room) {
  const { area, stock, waste, size } = (room.width > 1.4 * room.height ? sideBySide : stacked)(
    room,
  );
  const foundations = largestIn(area, size);
  const width = Math.max(1, Math.floor(foundations.size));
  return {
    width,
    height: width * TALL,
    piles: {
      stock: layStock(stock, size, piles.stock.length, width),
      w: layTurned(waste, size, piles.w.length, width),
      ...layFoundations(piles, foundations, width),
    },
  };
}

/** @param {Room} room @returns {Arrangement} */
function sideBySide(room) {
  const margin = marginIn(room);
  const height = room.height - ONE_LINE - margin;
  const size = Math.min((height / 2 - 2 * TRAY) / TALL, room.width / 7, LARGEST);
  const row = size * TALL + 2 * TRAY + Math.min(margin, height / 2 - size * TALL - 2 * TRAY);
  const width = Math.min(room.width - size - 4 * margin, 5.6 * size);
  const area = {
    x: (room.width - width - size - 2 * margin) / 2,
    y: margin / 2 + height / 2 - row,
    width,
    height: 2 * row,
  };
  const waste = { x: area.x + width + 2 * margin, y: area.y + (row - size * TALL) / 2 };
  return { area, size, waste, stock: { ...waste, y: waste.y + row } };
}

/** @param {Room} room @returns {Arrangement} */
function stacked(room) {
  const margin = marginIn(room);
  const size = Math.min(room.height / 6.2, room.width / 3.8, LARGEST);
  const bare = room.height > 440 ? TWO_LINES : margin;
  const area = {
    x: 2,
    y: margin / 2,
    width: room.width - 4,
    height: room.height - size * TALL - bare - 2 * margin,
  };
  const stock = { x: room.width / 2 + margin, y: room.height - margin - size * TALL };
  if (isUpright(room) && settings.stock_low) stock.x = room.width - 1.5 * margin - size;
  else stock.y = area.y + area.height + margin;
  return { area, size, stock, waste: { ...stock, x: stock.x - size - 2 * margin } };
}

/** The grid with the largest cards and sequences. @param {Box} area @param {number} most */
function largestIn(area, most) {
  const grids = [grid(area, 2, true, most), grid(area, 2, false, most), grid(area, 4, false, most)];
  return grids.sort((a, b) => b.size - a.size + (b.words - a.words) / 2)[0];
}
