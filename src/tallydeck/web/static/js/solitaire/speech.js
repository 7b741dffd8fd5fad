/** Moves, in words. */

import { cardName } from "../cards/art.js";

/** @import {Frame, Game, Shift, View} from "./types.js" */

/** @param {Game} game @param {View} before @param {Shift} shift */
export function describeMove(game, before, { source, target, count }) {
  if (source === "stock") return "Turn the stock.";
  if (target === "stock") return "Turn the waste over.";
  const card = cardName(before.piles[source].at(-count) ?? "", game.look);
  const from = source === "s" ? "" : ` from the ${inSentence(game, source)}`;
  return `${card}${from} to the ${inSentence(game, target)}.`.replace(
    /the ((?:waste )?pile \d)/g,
    "$1",
  );
}

/** A move and its reason, with nothing said twice. @param {Game} game @param {Frame} frame
 * @returns {[string, string]} */
export function explainMove(game, { view, move, reason }) {
  if (!move) return [reason || "Won.", ""];
  if (!reason || !game.reasonsBeginWithMove) return [describeMove(game, view, move), reason];
  const end = reason.indexOf(".") + 1;
  return [reason.slice(0, end), reason.slice(end).trim()];
}

/** @param {Game} game @param {string} pile */
const inSentence = (game, pile) => game.pileName(pile).toLowerCase();

/** What a screen reader is told after a command: the move, and the card that it brought to light.
 * @param {Game} game @param {View} before @param {View} after @param {string} action
 * @param {Shift} [shift] */
export function commentary(game, before, after, action, shift) {
  if (!shift) return { undo: "Undone.", redo: "Redone.", restart: "Restarted." }[action] ?? "";
  const pile = shift.source === "stock" ? shift.target : shift.source;
  const card = after.piles[pile].at(-1);
  const showing = card ? ` ${game.pileName(pile)}: ${cardName(card, game.look)}.` : "";
  return describeMove(game, before, shift) + showing;
}
