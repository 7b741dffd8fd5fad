/**
 * Where the cards of Calculation and Sir Tommy lie. The room and the number of waste piles decide
 * the arrangement. A long pile shrinks the waste's cards, and leaves the sequences as they are.
 */

import { settings } from "../../settings.js";
import { isUpright, marginIn, TALL } from "../geometry.js";
import { grid, layFoundations, sequenceHeight, sequenceWidth, TRAY } from "./foundations.js";
import { layStock, layTurned } from "./stock.js";
import { isWaste, layWastes, widthInOneColumn } from "./wastes.js";

/** @import {Room} from "../geometry.js" */
/** @import {Box, Game, Point} from "../types.js" */
/**
 * @typedef {object} Arrangement
 * @property {import("./foundations.js").Grid} foundations
 * @property {Box} wastes
 * @property {number} widest The waste's cards, while no pile is long.
 * @property {Point} stock
 * @property {Point} turned
 * @property {number} size Of those two.
 */

/** The length that most games' waste piles stay within. */
const USUAL_PILE = 12;

/** @type {Game["layout"]} */
export function layout(piles, room) {
  const count = Object.keys(piles).filter(isWaste).length;
  const { foundations, wastes, widest, stock, turned, size } = arrange(room, count);
  const { width, laid } = layWastes(piles, wastes, widest);
  return {
    width,
    height: width * TALL,
    piles: {
      stock: layStock(stock, size, piles.stock.length, width),
      s: layTurned(turned, size, piles.s.length, width),
      ...layFoundations(piles, foundations, width),
      ...laid,
    },
  };
}

/** Of the waste's cards, between a usual game's start and its end. @param {Arrangement} arrangement */
const meanWidth = ({ widest, wastes }) =>
  (widest + Math.min(widest, widthInOneColumn(wastes, USUAL_PILE))) / 2;

/** @param {Room} room @param {number} count Of waste piles. */
function arrange(room, count) {
  const [tall, wide] = [stacked(room, count), sideBySide(room, count)];
  const isWide = room.width > 440 && room.width > 1.15 * room.height;
  return isWide && (wide.widest >= 48 || meanWidth(wide) > meanWidth(tall)) ? wide : tall;
}

/** The waste piles have the whole height. Beside them are the foundations, over the stock.
 * @param {Room} room @param {number} count @returns {Arrangement} */
function sideBySide(room, count) {
  const margin = marginIn(room);
  const height = room.height - 2 * margin;
  const most = Math.min((height - 3 * TRAY - 2 * margin) / (3 * TALL) - 1, room.width * 0.1, 160);
  const block = Math.min(
    2 * (most + sequenceWidth(most) + 3 * TRAY + margin),
    Math.max(room.width * 0.54, 256),
  );
  const width = Math.min(room.width - block - 2 * margin, Math.max(count, 2.5) * most * 1.5);
  const x = (room.width - width - block - margin) / 2;
  const area = {
    x: x + width + margin,
    y: margin / 2,
    width: block,
    height: 2 * (most * TALL + TRAY + margin),
  };
  const below = height - area.height;
  const size = Math.min(below / TALL, most * 1.15);
  const y = margin + area.height + (below - size * TALL) / 2;
  const middle = area.x + block / 2;
  return {
    foundations: grid(area, 2, true, most),
    wastes: { x, y: margin, width, height: height + margin },
    widest: Math.min(most, width / count - 0.8 * margin),
    stock: { x: middle + margin, y },
    turned: { x: middle - margin - size, y },
    size,
  };
}

/** The foundations are in a row over the waste piles. The stock has a lane beside those, or a row
 * of its own if that leaves them much larger cards.
 * @param {Room} room @param {number} count @returns {Arrangement} */
function stacked(room, count) {
  const margin = marginIn(room);
  const across = Math.min(room.width - 4, room.height * 1.2);
  const x = (room.width - across) / 2;
  const above = Math.min(across * 0.2, room.height * 0.115);
  const row = {
    x,
    y: margin / 2,
    width: across,
    height: above * TALL + sequenceHeight(across / 4 - 2 * TRAY) + 3 * TRAY,
  };
  const foundations = grid(row, 4, false, above);
  const size = Math.min(across / 5 - 7, room.height / 7);
  const low = settings.stock_low && isUpright(room);
  const top = row.y + row.height + margin;
  const y = low ? room.height - margin - size * TALL : top;
  const stock = { x: low ? x + across - margin - size : x + margin, y };
  const [aside, down] = [size + 1.7 * margin, size * TALL + margin];
  const [towardsMiddle, below] = [low ? -1 : 1, room.height - top];

  /** @param {Point} turned @param {Box} wastes */
  const arrangement = (turned, wastes) => {
    const widest = Math.min(size * 1.15, wastes.width / count - 5);
    return { foundations, wastes, widest, stock, turned, size };
  };
  const inLane = arrangement(
    { ...stock, y: y + towardsMiddle * down },
    { x: low ? x : x + aside, y: top, width: across - aside, height: below },
  );
  const inRow = arrangement(
    { ...stock, x: stock.x + towardsMiddle * aside },
    { x, y: low ? top : top + down, width: across, height: below - down },
  );
  return meanWidth(inRow) > (count > 4 ? 1 : 1.12) * meanWidth(inLane) ? inRow : inLane;
}
