/** Moves in a few signs, for the eye. A screen reader gets `describeMove`'s sentence instead. */

import { rankLabel, rankOf } from "../cards/shapes.js";
import { icon, make } from "../dom.js";
import { _ } from "../language.js";
import { describeMove } from "../solitaire/speech.js";

/** @import {Game, Transfer, View} from "../solitaire/types.js" */

/** With a selector that asks for text, since a phone would draw these as emoji.
 * @type {Record<string, string>} */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** @param {Game} game @param {View} view @param {Transfer} move */
function movedCard(game, view, { source, count }) {
  const [rank, suit] = view.piles[source].at(-count) ?? "";
  const label = rankLabel(rankOf(rank));
  if (game.look !== "plain") return make("b", {}, label);
  return make("b", { class: "DH".includes(suit) ? "red" : "" }, label + SUITS[suit]);
}

/** The card, and an arrow up to a foundation or across to a pile.
 * @param {Game} game @param {View} view @param {Transfer} move @returns {(Node | string)[]} */
export function shortMove(game, view, move) {
  const { source, target } = move;
  if (source === "stock") return [icon("deck")];
  if (target === "stock") return [icon("again")];
  const arrow = target[0] === "f" ? "↑" : "→";
  return [movedCard(game, view, move), `${arrow}${target.replace(/\D/g, "")}`];
}

/** For one line of a list. Where suits count, a card's name says where it comes from.
 * @param {Game} game @param {View} view @param {Transfer} move @returns {(Node | string)[]} */
export function briefMove(game, view, move) {
  const sentence = describeMove(game, view, move);
  if (game.look !== "plain" || move.move === "d") return [sentence];
  const target = move.target[0] === "f" ? _("Foundation") : game.names(move.target)[0];
  return [
    make("span", { "aria-hidden": "true" }, movedCard(game, view, move), ` → ${target}`),
    make("span", { class: "unseen" }, sentence),
  ];
}
