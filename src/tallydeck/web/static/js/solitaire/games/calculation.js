/** What the piles of Calculation and Sir Tommy show, and what a tap on one means. */

import { rankLabel } from "../../cards/art.js";
import { icon, make } from "../../dom.js";
import { _ } from "../../language.js";
import { settings } from "../../settings.js";
import { layout } from "../layouts/calculation.js";
import { FOUNDATIONS } from "../layouts/foundations.js";
import { isWaste } from "../layouts/wastes.js";
import { carry, movesFrom, pickUp, play } from "../plans.js";

/** @import {Game} from "../types.js" */

/** @type {Game["caption"]} */
function caption(pile, { view }, piles) {
  if (isWaste(pile)) {
    const open = view.moves.some((move) => move.target === pile);
    const slot = [icon("down"), make("small", {}, _("Waste"))];
    return {
      slot,
      panel: open && piles[pile].length ? [make("div", { class: "landing" }, icon("down"))] : [],
    };
  }
  const count = piles[pile].length;
  const sequence = "sequences" in view && view.sequences[pile];
  if (!sequence) {
    const tally = pile === "stock" && count ? [make("div", { class: "count" }, `${count}`)] : [];
    return { slot: [], panel: tally };
  }
  const step = make("b", {}, `+${sequence[0]}`);
  const next = count < sequence.length ? rankLabel(sequence[count]) : null;
  if (!settings.sequences) return { slot: [], panel: [make("div", { class: "step" }, step)] };
  const ranks = sequence.map((rank, n) =>
    make("span", { class: n < count ? "done" : n === count ? "next" : "" }, rankLabel(rank)),
  );
  const heading = make("div", { class: "step" }, step, make("i", {}, next ?? icon("check")));
  return {
    slot: [],
    panel: [heading, make("div", { class: "sequence" }, ...ranks)],
    spoken: next
      ? _("Needs {ranks}.", { ranks: sequence.slice(count).map(rankLabel).join(", ") })
      : _("Complete."),
  };
}

/** A pile's key, or a tap on its place, sends the turned card there. @type {Game["press"]} */
function press(table, pile) {
  if (pile === "s" || pile === "stock") return pickUp(table, "s");
  if (table.view.piles.s.length) return carry(calculation, table, { pile: "s" }, pile);
  if (isWaste(pile)) return pickUp(table, pile);
  const fitting = table.view.moves.filter((move) => move.target === pile);
  if (fitting.length === 1 && settings.sequences) return play(fitting[0]);
  return { remark: _("Choose a waste card first, and then its foundation."), about: { pile } };
}

/** @type {Game["tap"]} */
function tap(table, spot) {
  const { piles } = table.view;
  const onTop = spot.card && spot.card === piles[spot.pile].at(-1);
  if (!onTop || FOUNDATIONS.includes(spot.pile)) return press(table, spot.pile);
  // With the sequences hidden, working out where a card goes is the player's job.
  if (!settings.sequences) return { select: spot };
  const upward = movesFrom(table, spot).filter((move) => !isWaste(move.target));
  const sequences = "sequences" in table.view ? table.view.sequences : null;
  const alike = upward.every((m) => sequences?.[m.target][0] === sequences?.[upward[0].target][0]);
  if (upward.length && alike) return play(upward[0]);
  if (upward.length || spot.pile === "s") return { select: spot };
  if (piles.s.length) return press(table, spot.pile);
  return { remark: _("No foundation needs that card yet."), about: spot };
}

/** @type {Game} */
const calculation = {
  look: "counting",
  layout,
  caption,
  tap,
  press,
  carriesRuns: () => false,
  standsFor: (target, other) => target === other,
  forgivesDrops: false, // a near miss of a foundation must not park the card
  reasonsBeginWithMove: false,
  showsTargets: () => settings.sequences,
  keys: {
    ...Object.fromEntries([..."qwer"].map((key, n) => [key, FOUNDATIONS[n]])),
    ...Object.fromEntries([..."123456"].map((key) => [key, `w${key}`])),
  },
  names(pile) {
    const named = { number: pile[1] };
    if (pile === "stock") return [_("Stock"), _("the stock")];
    if (pile === "s") return [_("Turned card"), _("the turned card")];
    if (isWaste(pile)) return [_("Waste pile {number}", named), _("waste pile {number}", named)];
    return [
      _("Foundation counting in {number}s", named),
      _("the foundation counting in {number}s", named),
    ];
  },
  describe({ must_play, starters }) {
    const rule = must_play ? _("Play it if it fits") : _("Free choice");
    return starters ? rule : [rule, _("no starters")].join(" · ");
  },
};
export default calculation;
