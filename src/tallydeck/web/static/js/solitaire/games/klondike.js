/** What Klondike's piles are called, and what a tap on one means. */

import { suitMark, suitName, theCard } from "../../cards/art.js";
import { icon, make } from "../../dom.js";
import { _, capital, ngettext } from "../../language.js";
import { COLUMNS, FOUNDATIONS, layout } from "../layouts/klondike.js";
import { movesFrom, pickUp, play, playNamed } from "../plans.js";

/** @import {Game} from "../types.js" */

/** @param {string} pile */
const isFoundation = (pile) => pile.startsWith("f");

/** @type {Game["caption"]} */
function caption(pile, { view }, piles) {
  if (isFoundation(pile)) return { slot: [suitMark(pile[1])] };
  if (pile.startsWith("t")) return { slot: [make("span", { class: "letter" })] };
  if (pile !== "stock") return { slot: [] };
  const left = ("turnovers_left" in view ? view.turnovers_left : null) ?? Infinity;
  if (left === 0) return { slot: [icon("close")], spoken: _("This is the last pass.") };
  if (!piles.w.length && !piles.stock.length) return { slot: [] };
  if (left === Infinity) return { slot: [icon("again")] };
  const slot = [icon("again"), make("small", {}, _("{left} left", { left }))];
  return { slot, spoken: _("Passes left after this one: {left}.", { left }) };
}

/** @type {Game["tap"]} */
function tap(table, spot) {
  if (spot.pile === "stock") return playNamed(table, "d");
  if (spot.card === null) return { remark: _("That card turns up once it is bare."), about: spot };
  const card = spot.card ?? table.view.piles[spot.pile].at(-1);
  if (!card) return { select: null };
  const top = { pile: spot.pile, card: table.view.piles[spot.pile].at(-1) };
  const from = spot.pile.startsWith("t") ? { pile: spot.pile, card } : top;
  const moves = movesFrom(table, from);
  if (!moves.length) {
    const remark = _("{the_card} has nowhere to go yet.", { the_card: theCard(from.card ?? card) });
    return { remark: capital(remark), about: from };
  }
  const home = moves.find((move) => isFoundation(move.target));
  const onlyGaps = moves.every((move) => !table.view.piles[move.target].length);
  // A card comes down from a foundation only on purpose.
  const plain = !isFoundation(spot.pile) && (home || moves.length === 1 || onlyGaps);
  return plain ? play(home ?? moves[0]) : { select: from };
}

/** @type {Game} */
const klondike = {
  look: "plain",
  layout,
  caption,
  tap,
  press: (table, pile) => (pile === "stock" ? playNamed(table, "d") : pickUp(table, pile)),
  carriesRuns: (pile) => pile.startsWith("t"),
  standsFor: (target, other) => target === other || (isFoundation(target) && isFoundation(other)),
  forgivesDrops: true,
  reasonsBeginWithMove: true,
  showsTargets: () => true,
  keys: {
    d: "stock",
    w: "w",
    f: FOUNDATIONS[0],
    ...Object.fromEntries(COLUMNS.map((name) => [name[1], name])),
  },
  names(pile) {
    const named = { number: pile[1], suit: suitName(pile[1]) };
    if (pile === "stock") return [_("Stock"), _("the stock")];
    if (pile === "w") return [_("Waste"), _("the waste")];
    if (!isFoundation(pile)) return [_("Pile {number}", named), _("pile {number}", named)];
    return [_("Foundation of {suit}", named), _("the foundation of {suit}", named)];
  },
  describe({ draw, passes, scoring }) {
    const parts = [
      draw === 1 ? _("Draw 1") : _("Draw 3"),
      typeof passes === "number" && ngettext("{count} pass", "{count} passes", passes),
      scoring === "vegas" && _("Vegas"),
    ];
    return parts.filter(Boolean).join(" · ");
  },
};
export default klondike;
