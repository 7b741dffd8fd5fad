/** The table for the other hand. Piles of a kind keep their order, so their keys do too. */

/** @import {Layout} from "./types.js" */

/** `t1` to `t7` are of a kind, and so are the foundations. @param {string} pile */
const kindOf = (pile) => (pile.length === 2 ? `${pile[0]}*` : pile);

/** @param {Layout} layout @param {number} width Of the whole table. @returns {Layout} */
export function mirrored(layout, width) {
  const all = Object.entries(layout.piles);
  const moved = all.map(([pile, { base, zone, places, panel }]) => {
    const zones = all.filter(([other]) => kindOf(other) === kindOf(pile)).map(([, p]) => p.zone);
    const left = Math.min(...zones.map(({ x }) => x));
    const right = Math.max(...zones.map(({ x, width }) => x + width));
    /** @template {{x: number}} T @param {T} thing */
    const over = (thing) => ({ ...thing, x: thing.x + width - left - right });
    return [
      pile,
      { base: over(base), zone: over(zone), places: places.map(over), panel: panel && over(panel) },
    ];
  });
  return { ...layout, piles: Object.fromEntries(moved) };
}
