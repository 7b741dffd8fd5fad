/** Turning gestures into moves, by looking them up among the legal moves that the server sent. */

import { _ } from "../language.js";

/** @import {Game, Piles, Plan, Shift, Spot, Table, Transfer} from "./types.js" */

/** How many cards a spot takes with it. @param {Piles} piles @param {Spot} spot */
export function depth(piles, { pile, card }) {
  return card ? piles[pile].length - piles[pile].indexOf(card) : 1;
}

/** The legal moves of a card, or of any card in a pile. @param {Table} table @param {Spot} spot */
export function movesFrom({ view }, spot) {
  return view.moves.filter(
    ({ source, target, count }) =>
      source === spot.pile &&
      target !== "stock" &&
      (!spot.card || count === depth(view.piles, spot)),
  );
}

/** @param {Transfer} transfer @returns {Plan} */
export function play(transfer) {
  return { action: transfer.move, shift: transfer };
}

/** A move in notation, legal or not. @param {Table} table @param {string} move @returns {Plan} */
export function playNamed(table, move) {
  return { action: move, shift: table.view.moves.find((legal) => legal.move === move) };
}

/**
 * The one path for a drop, a second tap and a key: carry what is at `from` to a pile.
 * @param {Game} game @param {Table} table @param {Spot} from @param {string} target
 * @returns {Plan}
 */
export function carry(game, table, from, target) {
  const pile = table.view.piles[from.pile];
  const card = from.card ?? pile.at(-1);
  if (from.pile === target || !card || !pile.includes(card)) return { select: null };
  const legal = movesFrom(table, from).find((move) => game.standsFor(target, move.target));
  return legal ? play(legal) : { why: { pile: from.pile, card }, target };
}

/** Pick up a pile's cards, if it shows any. @param {Table} table @param {string} pile
 * @returns {Plan} */
export function pickUp(table, pile) {
  if (table.view.piles[pile].at(-1)) return { select: { pile } };
  return { remark: _("There is no card there to move."), about: { pile } };
}

/**
 * The piles as they will stand if the server agrees. Cards from the stock stay face down till then.
 * @param {Piles} piles @param {Shift} shift @returns {Piles}
 */
export function foresee(piles, { source, target, count }) {
  const moving = piles[source].slice(-count).map((card) => (target === "stock" ? null : card));
  return {
    ...piles,
    [source]: piles[source].slice(0, -count),
    [target]: [...piles[target], ...moving],
  };
}
