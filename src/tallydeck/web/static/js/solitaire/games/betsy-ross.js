/** How Betsy Ross lies on the table: Calculation's foundations, over Klondike's stock and waste. */

import { ngettext } from "../../language.js";
import { settings } from "../../settings.js";
import { heaped, squared } from "../geometry.js";
import { carry, movesFrom, pickUp, play, playNamed } from "../plans.js";
import calculation from "./calculation.js";
import klondike from "./klondike.js";

/** @import {Game, Layout} from "../types.js" */

/** @type {Game["layout"]} */
function layout(piles, room, options) {
  const lanes = { s: [], w1: [], w2: [], w3: [], w4: [] };
  const { w, ...rest } = piles;
  const { width, height, piles: laid } = calculation.layout({ ...rest, ...lanes }, room, options);
  // With no lane for a turned card, everything moves left to be central.
  const shift = laid.f1.zone.x - (room.width - 4 * laid.f1.zone.width) / 2;
  /** @template {{x: number}} T @param {T} thing */
  const moved = (thing) => ({ ...thing, x: thing.x - shift });
  /** @type {Layout["piles"]} */
  const placed = {};
  const y = laid.w1.base.y + Math.min(height / 2, (room.height - laid.w1.base.y - height) / 4);
  for (const [n, name] of ["stock", "w"].entries()) {
    const base = { x: room.width / 2 + (n ? 0.2 : -1.2) * width, y };
    const zone = { x: base.x - 0.2 * width, y, width: 1.4 * width, height: 1.3 * height };
    const places = n ? squared(base, w.length) : heaped(base, piles.stock.length, width);
    placed[name] = {
      base,
      zone,
      places,
      panel: { x: base.x, y: y + height + 4, width, height: 24 },
    };
  }
  for (const name of ["f1", "f2", "f3", "f4"]) {
    const { base, zone, places, panel } = laid[name];
    placed[name] = {
      base: moved(base),
      zone: moved(zone),
      places: places.map(moved),
      panel: panel && moved(panel),
    };
  }
  return { width, height, piles: placed };
}

/** @type {Game["press"]} */
function press(table, pile) {
  if (pile === "stock") return playNamed(table, "d");
  if (pile === "w" || !table.view.piles.w.length) return pickUp(table, "w");
  return carry(betsyRoss, table, { pile: "w" }, pile);
}

/** @type {Game} */
const betsyRoss = {
  ...calculation,
  layout,
  press,
  caption(pile, table, piles) {
    if (pile === "w") return { slot: [] };
    const counting = calculation.caption(pile, table, piles);
    return pile === "stock" ? { ...counting, ...klondike.caption(pile, table, piles) } : counting;
  },
  tap(table, spot) {
    const upward = spot.pile === "w" && settings.sequences ? movesFrom(table, { pile: "w" }) : [];
    return upward.length === 1 ? play(upward[0]) : press(table, spot.pile);
  },
  keys: { d: "stock", q: "f1", w: "f2", e: "f3", r: "f4" },
  names: (pile) => (pile === "w" ? klondike : calculation).names(pile),
  describe: ({ passes }) => ngettext("{count} pass", "{count} passes", Number(passes)),
};
export default betsyRoss;
