/** Moves, in words. */

import { cardName } from "../cards/art.js";
import { _ } from "../language.js";

/** @import {Frame, Game, Shift, Table, View} from "./types.js" */

/** @type {Record<string, string>} */
const DONE = { undo: _("Undone."), redo: _("Redone."), restart: _("Restarted.") };

/** @param {Game} game @param {View} before @param {Shift} shift */
export function describeMove(game, before, { source, target, count }) {
  if (source === "stock") return _("Turn the stock.");
  if (target === "stock") return _("Turn the waste over.");
  const card = cardName(before.piles[source].at(-count) ?? "", game.look);
  const named = { card, source: game.names(source)[1], target: game.names(target)[1] };
  return source === "s"
    ? _("{card} to {target}.", named)
    : _("{card} from {source} to {target}.", named);
}

/** A move and its reason, with nothing said twice. @param {Game} game @param {Frame} frame
 * @returns {[string, string]} */
export function explainMove(game, { view, move, reason }) {
  if (!move) return [reason || _("Won."), ""];
  if (!reason || !game.reasonsBeginWithMove) return [describeMove(game, view, move), reason];
  const end = reason.indexOf(".") + 1;
  return [reason.slice(0, end), reason.slice(end).trim()];
}

/** What a screen reader is told after a command: the move and the card that it brought to light,
 * and the move that glows, if one does.
 * @param {Game} game @param {Table} before @param {Table} after @param {string} action
 * @param {Shift} [shift] */
export function commentary(game, before, { view, advice }, action, shift) {
  const done = shift ? describeMove(game, before.view, shift) : DONE[action];
  const pile = shift ? (shift.source === "stock" ? shift.target : shift.source) : "s";
  const card = done && view.piles[pile]?.at(-1);
  const advised = view.moves.find(({ move }) => move === advice?.move);
  return [
    done,
    card && `${game.names(pile)[0]}: ${cardName(card, game.look)}.`,
    advised && _("Hint: {move}", { move: describeMove(game, view, advised) }),
  ]
    .filter(Boolean)
    .join(" ");
}
