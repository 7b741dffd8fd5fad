/** The coach's voices besides the hint: live chances, a game to watch, and its part of the review. */

import { onceWarm, reasonOf, request } from "../api.js";
import { theCard } from "../cards/art.js";
import { actionButton, closeDialogs, dialog, find, findAll, make } from "../dom.js";
import { _ } from "../language.js";
import { hush, say } from "../messages.js";
import { settings } from "../settings.js";
import { chanceGraph } from "./graph.js";
import { percent } from "./odds.js";
import { isAsBefore } from "./session.js";
import { describeMove, explainMove } from "./speech.js";

/** @import {Session} from "./session.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Coaching, Frame, Game, Slip, Table} from "./types.js" */

export class Coach {
  /** The table that the live chances were last asked for. @type {Table | undefined} */
  #asked;
  #game;
  #session;
  #stage;

  /** @param {Game} game @param {Session} session @param {Stage} stage */
  constructor(game, session, stage) {
    this.#game = game;
    this.#session = session;
    this.#stage = stage;
  }

  /** Keep the chances and the plan up to date, in a game whose menu offers them. */
  async follow() {
    const { table, busy } = this.#session;
    const wanted =
      settings.chances && findAll("#chances-switch").length && table.outcome === "playing";
    if (!wanted || busy || table === this.#asked) return;
    this.#asked = table;
    if (!table.hinted) return this.#session.admit("coach");
    const advice = await this.#ask(
      (id) => request("GET", `/api/solitaires/${id}/advice`),
      () => settings.chances,
      say,
    );
    if (!advice || this.#session.table !== table) return;
    this.#stage.odds = { table, advice };
    this.#stage.draw();
  }

  /** @param {(frames: Frame[]) => void} show */
  async demonstrate(show) {
    closeDialogs();
    if (this.#session.table.outcome !== "playing") return say(_("This game is over."));
    say(_("The coach is looking at your game…"));
    const frames = await this.#ask(
      (id) => request("GET", `/api/solitaires/${id}/demonstration`),
      () => true,
      say,
    );
    if (!frames) return;
    hush();
    show(frames);
  }

  /** Fill in the coach's part of the review, which is open. */
  async look() {
    const tell = (/** @type {string} */ text) =>
      find("#coaching").replaceChildren(make("p", {}, text));
    tell(_("Thinking…"));
    const coaching = await this.#ask(
      (id) => request("GET", `/api/solitaires/${id}/coaching`),
      () => dialog("review").open,
      tell,
    );
    if (coaching)
      find("#coaching").replaceChildren(...report(this.#game, this.#session.table, coaching));
  }

  /** The answer, or nothing if it is refused or a card has moved since.
   * @template Answer @param {(table: string) => Promise<Answer>} question
   * @param {() => boolean} stillWanted @param {(text: string) => void} tell */
  async #ask(question, stillWanted, tell) {
    await this.#session.admit("coach");
    const { table } = this.#session;
    const wanted = () => stillWanted() && isAsBefore(this.#session.table, table);
    try {
      const answer = await onceWarm(() => question(table.id), wanted, tell);
      return wanted() ? answer : undefined;
    } catch (error) {
      if (wanted()) tell(reasonOf(error));
    }
  }
}

/** @param {Game} game @param {Table} table @param {Coaching} coaching */
function report(game, table, coaching) {
  const { chances, slips, blow } = coaching;
  if (chances.length < 2) return [make("p", {}, prospect(chances[0]))];
  const parts = [
    make("p", { class: "headline" }, judgement(table, coaching)),
    chanceGraph(coaching),
  ];
  if (slips.length)
    parts.push(make("ol", { class: "slips" }, ...slips.map((s) => slipItem(game, s))));
  if (blow) {
    const text = _(
      "After move {move}, turning up {the_card} took the chance from {before} to {after}.",
      {
        move: blow.place + 1,
        the_card: theCard(blow.card, game.look),
        before: percent(blow.before),
        after: percent(blow.after),
      },
    );
    parts.push(make("p", { class: "blow" }, make("b", {}, _("Bad luck.")), " ", text));
  }
  return parts;
}

/** @param {number} chance */
function prospect(chance) {
  return _("From here the coach would win {percent} of games.", { percent: percent(chance) });
}

/** Whether choices or cards decided the game. @param {Table} table @param {Coaching} coaching */
function judgement({ outcome, stuck }, { slips, cost_of_choices, luck, chances }) {
  if (outcome === "won")
    return slips.length ? _("You won, with some risks on the way.") : _("Well played.");
  if (!stuck) return prospect(chances.at(-1) ?? 0);
  if (!slips.length) {
    return cost_of_choices > -luck
      ? _("Small choices added up.")
      : _("That was bad luck, not a mistake.");
  }
  return cost_of_choices > -luck
    ? _("Choices cost more than luck did.")
    : _("Luck cost more than your choices did.");
}

/** @param {Game} game @param {Slip} slip */
function slipItem(game, { place, played, better, best, left }) {
  const attributes = { class: "button", "data-place": `${place}` };
  const fall = { move: place + 1, before: percent(best), after: percent(left) };
  const headline = make("b", {}, _("Move {move}: {before} to {after}.", fall));
  return make(
    "li",
    {},
    make("p", {}, headline, ` ${describeMove(game, better.view, played)}`),
    make("p", {}, make("b", {}, _("Better:")), ` ${explainMove(game, better).join(" ")}`),
    actionButton("retry", attributes, _("Retry move {move}", { move: place + 1 })),
  );
}
