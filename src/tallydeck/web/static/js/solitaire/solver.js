/** The solver's two voices: a live verdict, and a review of the game. Both mark it as helped. */

import { onceWarm, reasonOf, request } from "../api.js";
import { rankLabel } from "../cards/art.js";
import { dialog, find, make } from "../dom.js";
import { settings } from "../settings.js";
import { isAsBefore } from "./session.js";
import { describeMove } from "./speech.js";

/** @import {Session} from "./session.js" */
/** @import {Game, Review, Table} from "./types.js" */

const VERDICTS = {
  winnable: "Still winnable",
  unwinnable: "Lost",
  unknown: "Too hard to tell",
  thinking: "Thinking…",
  warming: "Warming up…",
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
    const reply = await onceWarm(ask, current, warming).catch(() => ({ verdict: "unknown" }));
    clearTimeout(timer);
    show(reply.verdict);
  }

  /** Fill in the solver's part of the review, which is open. */
  async look() {
    showReview("Thinking…");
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
    return [`This game ${table.outcome === "won" ? "is" : "can be"} won.`];
  if (deal === "unwinnable") {
    const why = blockage ? blockagePicture(blockage, Number(table.options.piles)) : [];
    return ["This deal could never be won.", "No move of yours lost it.", ...why];
  }
  const headline = verdict === "unknown" ? "The solver cannot tell." : "This game is lost.";
  if (last_winnable === null) return [headline, "It ran out of time on the deal itself."];
  if (!losing_move?.move) {
    const when = last_winnable ? `after move ${last_winnable}` : "at the start";
    const then = first_lost
      ? `One of moves ${last_winnable + 1} to ${first_lost} lost it: the solver ran out of time to tell which.`
      : "What came next is too hard to judge.";
    return [headline, `It could still be won ${when}. ${then}`];
  }
  return [
    `Move ${last_winnable + 1} lost the game.`,
    describeMove(game, losing_move.view, losing_move.move),
    "Until then it could be won, though perhaps only by knowing the hidden cards.",
  ];
}

/** Why one foundation cannot be finished: more cards need a pile of their own than there are piles.
 * @param {NonNullable<Review["blockage"]>} blockage @param {number} piles */
function blockagePicture({ step, waits_for, chain }, piles) {
  const alone = `The +${step} foundation cannot be finished, even with all the waste piles to itself.`;
  if (!chain.length) return [alone];
  const cards = chain.map((rank, n) => {
    const card = `${rankLabel(rank).replace("10", "T")}S`;
    const place = make("small", {}, n < piles ? `Pile ${n + 1}` : "No pile");
    const face = make("playing-card", { card, look: "counting" });
    return make("li", { class: n < piles ? "" : "homeless" }, face, place);
  });
  return [
    `The +${step} foundation has to wait for its ${rankLabel(waits_for)}. These cards of its own come first, in the order that it needs them:`,
    make("ol", { class: "blockage" }, ...cards),
    `Each would bury an earlier one for good, so they need ${chain.length} piles. You have ${piles}.`,
  ];
}
