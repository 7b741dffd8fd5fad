/** Betsy Ross at the table: Calculation's foundations, with Klondike's stock and waste. */

import { ngettext } from "../../language.js";
import { settings } from "../../settings.js";
import { layout } from "../layouts/betsy-ross.js";
import { carry, movesFrom, pickUp, play, playNamed } from "../plans.js";
import calculation from "./calculation.js";
import klondike from "./klondike.js";

/** @import {Game} from "../types.js" */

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
