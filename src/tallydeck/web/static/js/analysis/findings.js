/** What the solver makes of the whole game, in words. */

import { rankLabel } from "../cards/art.js";
import { find, make } from "../dom.js";
import { _ } from "../language.js";
import { describeMove } from "../solitaire/speech.js";
import { showButton } from "./report.js";

/** @import {Game, Review} from "../solitaire/types.js" */
/** @import {Study} from "./study.js" */

/** @type {Review | boolean | undefined} */
let shown;

/** @param {Game} game @param {Study} study @param {boolean} isAwaited */
export function drawFindings(game, study, isAwaited) {
  const { review } = study;
  if ((review ?? isAwaited) === shown) return;
  shown = review ?? isAwaited;
  if (!shown) return find("#findings").replaceChildren();
  const [headline, ...details] = review ? findings(game, study, review) : ["", _("Thinking…")];
  find("#findings").replaceChildren(
    make("h3", {}, _("The solver, on the whole game")),
    headline && make("p", { class: "headline" }, headline),
    ...details.map((part) => (typeof part === "string" ? make("p", {}, part) : part)),
  );
}

/** @param {Game} game @param {Study} study @param {Review} review
 * @returns {[string, ...(Node | string)[]]} */
function findings(game, study, review) {
  const { verdict, deal, last_winnable, first_lost, losing_move, blockage } = review;
  if (verdict === "winnable")
    return [
      study.main.at(-1)?.outcome === "won"
        ? _("This game is won.")
        : _("After its last move, this game can still be won."),
    ];
  if (deal === "unwinnable") {
    const why = blockage ? blockagePicture(blockage, study) : [];
    const headline = study.opened.cards
      ? _("This deal could never be won.")
      : _("The first position here cannot be won.");
    return [headline, ...(study.main.length > 1 ? [_("No move lost it.")] : []), ...why];
  }
  const headline = verdict === "unknown" ? _("The solver cannot tell.") : _("This game is lost.");
  if (last_winnable === null) return [headline, _("It ran out of time on the deal itself.")];
  if (!losing_move?.move) {
    const when = last_winnable
      ? _("It could still be won after move {move}.", { move: study.numberOf(last_winnable) })
      : _("It could still be won at the start.");
    const then = first_lost
      ? _("One of moves {first} to {last} lost it: the solver ran out of time to tell which.", {
          first: study.numberOf(last_winnable + 1),
          last: study.numberOf(first_lost),
        })
      : _("What came next is too hard to judge.");
    return [headline, `${when} ${then}`, showButton(study, last_winnable)];
  }
  return [
    _("Move {move} lost the game.", { move: study.numberOf(last_winnable + 1) }),
    describeMove(game, losing_move.view, losing_move.move),
    _("Until then it could be won, though perhaps only by knowing the hidden cards."),
    showButton(study, last_winnable),
  ];
}

/** Why one foundation cannot be finished: more cards need a pile of their own than there are piles.
 * @param {NonNullable<Review["blockage"]>} blockage @param {Study} study */
function blockagePicture({ step, waits_for, chain }, { opened, main: [{ view }] }) {
  const piles = Number(opened.options.piles);
  const named = { step, rank: rankLabel(waits_for) };
  const alike = Object.values("sequences" in view ? view.sequences : {}).every(
    ([each]) => each === step,
  );
  const alone = alike
    ? _("No foundation can be finished, even with all the waste piles to itself.")
    : _(
        "The +{step} foundation cannot be finished, even with all the waste piles to itself.",
        named,
      );
  if (!chain.length) return [alone];
  const cards = chain.map((rank, n) => {
    const card = `${rankLabel(rank).replace("10", "T")}S`;
    const place = make(
      "small",
      {},
      n < piles ? _("Pile {number}", { number: n + 1 }) : _("No pile"),
    );
    const face = make("playing-card", { card, look: "counting" });
    return make("li", { class: n < piles ? "" : "homeless" }, face, place);
  });
  return [
    alike
      ? _(
          "Each foundation has to wait for its {rank}. These cards of its own come first, in the order that it needs them:",
          named,
        )
      : _(
          "The +{step} foundation has to wait for its {rank}. These cards of its own come first, in the order that it needs them:",
          named,
        ),
    make("ol", { class: "bare-list blockage" }, ...cards),
    _("Each would bury an earlier one for good, so they need {needed} piles. You have {piles}.", {
      needed: chain.length,
      piles,
    }),
  ];
}
