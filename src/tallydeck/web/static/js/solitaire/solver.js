/** The solver's two voices: a live verdict, and a review of the game. Both mark it as helped. */

import { onceWarm, reasonOf, request } from "../api.js";
import { rankLabel } from "../cards/art.js";
import { dialog, find, make } from "../dom.js";
import { _ } from "../language.js";
import { settings } from "../settings.js";
import { isAsBefore } from "./session.js";
import { describeMove } from "./speech.js";

/** @import {Session} from "./session.js" */
/** @import {Game, Review, Table} from "./types.js" */

const VERDICTS = {
  winnable: _("Still winnable"),
  unwinnable: _("Lost"),
  unknown: _("Too hard to tell"),
  thinking: _("Thinking…"),
  warming: _("Warming up…"),
};
/** Most verdicts come sooner than this, and then the last one stays up and nothing flickers. */
const BEFORE_THINKING_MS = 150;

export class Solver {
  /** @type {Review | undefined} */
  review;
  /** The position that the live verdict is about. */
  #judged = "";
  #game;
  #session;

  /** @param {Game} game @param {Session} session */
  constructor(game, session) {
    this.#game = game;
    this.#session = session;
  }

  /** Empty the solver's part of the review, and offer to ask it. */
  reset() {
    showReview("");
    find("#findings").replaceChildren();
    find("#review [data-do=solve]").hidden = false;
  }

  /** Keep the live verdict up to date. It is asked for beside the moves, never ahead of one. */
  async follow() {
    const { table, busy } = this.#session;
    const wanted = settings.verdict && table.outcome !== "won";
    find("#verdict").hidden = !wanted;
    const position = `${table.id} ${table.version}`;
    if (!wanted || busy || position === this.#judged) return;
    this.#judged = position;
    if (!table.peeked) return this.#session.admit("solver");
    const current = () => this.#judged === position;
    const show = (/** @type {keyof typeof VERDICTS} */ state) => current() && showVerdict(state);
    const timer = setTimeout(show, BEFORE_THINKING_MS, "thinking");
    const ask = () => request("GET", `/api/solitaires/${table.id}/verdict`);
    const warming = () => {
      clearTimeout(timer);
      show("warming");
    };
    const reply = await onceWarm(ask, current, warming).catch(() => null);
    clearTimeout(timer);
    show(reply?.verdict ?? "unknown");
  }

  /** Fill in the solver's part of the review, which is open. */
  async look() {
    showReview(_("Thinking…"));
    await this.#session.admit("solver");
    const { table } = this.#session;
    const wanted = () => dialog("review").open && isAsBefore(this.#session.table, table);
    try {
      const ask = () => request("GET", `/api/solitaires/${table.id}/review`);
      const review = await onceWarm(ask, wanted, showReview);
      if (!wanted()) return;
      this.review = review;
      showReview(...findings(this.#game, table, review));
      find("#review [data-do=back]").hidden = review.verdict === "winnable" || !review.win.length;
      find("#review [data-do=watch]").hidden = !review.win.length;
    } catch (error) {
      showReview(reasonOf(error));
    }
  }
}

/** @param {keyof typeof VERDICTS} state */
function showVerdict(state) {
  if (find("#verdict").dataset.state === state) return;
  find("#verdict").dataset.state = state;
  find("#verdict span").textContent = VERDICTS[state];
}

/** @param {string} headline @param {...(Node | string)} details */
function showReview(headline, ...details) {
  const parts = details.map((part) => (typeof part === "string" ? make("p", {}, part) : part));
  find("#findings").replaceChildren(make("p", { class: "headline" }, headline), ...parts);
  for (const action of ["back", "watch", "solve"])
    find(`#review [data-do=${action}]`).hidden = true;
}

/** @param {Game} game @param {Table} table @param {Review} review
 * @returns {[string, ...(Node | string)[]]} */
function findings(game, table, review) {
  const { verdict, deal, last_winnable, first_lost, losing_move, blockage } = review;
  if (verdict === "winnable")
    return [table.outcome === "won" ? _("This game is won.") : _("This game can be won.")];
  if (deal === "unwinnable") {
    const why = blockage ? blockagePicture(blockage, table) : [];
    return [_("This deal could never be won."), _("No move of yours lost it."), ...why];
  }
  const headline = verdict === "unknown" ? _("The solver cannot tell.") : _("This game is lost.");
  if (last_winnable === null) return [headline, _("It ran out of time on the deal itself.")];
  if (!losing_move?.move) {
    const when = last_winnable
      ? _("It could still be won after move {move}.", { move: last_winnable })
      : _("It could still be won at the start.");
    const then = first_lost
      ? _("One of moves {first} to {last} lost it: the solver ran out of time to tell which.", {
          first: last_winnable + 1,
          last: first_lost,
        })
      : _("What came next is too hard to judge.");
    return [headline, `${when} ${then}`];
  }
  return [
    _("Move {move} lost the game.", { move: last_winnable + 1 }),
    describeMove(game, losing_move.view, losing_move.move),
    _("Until then it could be won, though perhaps only by knowing the hidden cards."),
  ];
}

/** Why one foundation cannot be finished: more cards need a pile of their own than there are piles.
 * @param {NonNullable<Review["blockage"]>} blockage @param {Table} table */
function blockagePicture({ step, waits_for, chain }, { options, view }) {
  const piles = Number(options.piles);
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
