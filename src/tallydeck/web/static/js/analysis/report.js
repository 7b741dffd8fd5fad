/** What the coach makes of the whole game: choices or luck, and the costliest decisions. */

import { theCard } from "../cards/art.js";
import { actionButton, find, make } from "../dom.js";
import { _ } from "../language.js";
import { percent } from "../solitaire/odds.js";
import { describeMove, explainMove } from "../solitaire/speech.js";

/** @import {Game, Slip} from "../solitaire/types.js" */
/** @import {Known, Study} from "./study.js" */

const MOST_SLIPS = 3;

/** @type {Study | boolean | undefined} */
let reported;

/** It waits until every move is weighed.
 * @param {Game} game @param {Study} study @param {boolean} isAwaited */
export function drawReport(game, study, isAwaited) {
  const [, ...moves] = study.main;
  const isWeighed = moves.every(({ weighed }) => weighed);
  const state = moves.length > 0 && (isWeighed ? study : isAwaited);
  if (state === reported) return;
  reported = state;
  if (!state) return find("#coaching").replaceChildren();
  find("#coaching").replaceChildren(
    make("h3", {}, _("The coach, on the whole game")),
    ...(isWeighed ? report(game, study, study.main) : [make("p", {}, _("Thinking…"))]),
  );
}

/** A button to the position before a move. @param {Study} study @param {number} place */
export function showButton(study, place) {
  const attributes = { class: "button", "data-place": `${place}`, "data-line": "main" };
  return actionButton("go", attributes, _("Show move {move}", { move: study.numberOf(place + 1) }));
}

/** @param {Game} game @param {Study} study @param {Known[]} played */
function report(game, study, played) {
  const slips = played
    .flatMap(({ weighed }, at) => (weighed?.slip ? [{ ...weighed.slip, place: at - 1 }] : []))
    .sort((a, b) => b.best - b.left - (a.best - a.left))
    .slice(0, MOST_SLIPS);
  const [blow] = played
    .flatMap(({ weighed }, at) => (weighed?.blow ? [{ ...weighed.blow, place: at - 1 }] : []))
    .sort((a, b) => b.before - b.after - (a.before - a.after));
  /** @type {HTMLElement[]} */
  const parts = [make("p", { class: "headline" }, judgement(played, slips.length > 0))];
  if (slips.length)
    parts.push(make("ol", { class: "slips" }, ...slips.map((s) => slipItem(game, study, s))));
  if (blow) {
    const text = _(
      "After move {move}, turning up {the_card} took the chance from {before} to {after}.",
      {
        move: study.numberOf(blow.place + 1),
        the_card: theCard(blow.card, game.look),
        before: percent(blow.before),
        after: percent(blow.after),
      },
    );
    parts.push(make("p", { class: "blow" }, make("b", {}, _("Bad luck.")), " ", text));
  }
  return parts;
}

/** Whether choices or cards decided the game. @param {Known[]} played @param {boolean} hasSlips */
function judgement(played, hasSlips) {
  const { outcome, stuck, chance = 0 } = played[played.length - 1];
  if (outcome === "won")
    return hasSlips ? _("You won, with some risks on the way.") : _("Well played.");
  if (!stuck) {
    return _("From the last move the coach would win {percent} of games.", {
      percent: percent(chance),
    });
  }
  const cost = played.reduce((sum, { weighed }) => sum + (weighed?.cost ?? 0), 0);
  const badLuck = (played[0].chance ?? 0) - chance - cost;
  if (!hasSlips)
    return cost > badLuck ? _("Small choices added up.") : _("That was bad luck, not a mistake.");
  return cost > badLuck
    ? _("Choices cost more than luck did.")
    : _("Luck cost more than your choices did.");
}

/** @param {Game} game @param {Study} study @param {Slip} slip */
function slipItem(game, study, { place, played, better, best, left }) {
  const fall = { move: study.numberOf(place + 1), before: percent(best), after: percent(left) };
  const headline = make("b", {}, _("Move {move}: {before} to {after}.", fall));
  return make(
    "li",
    {},
    make("p", {}, headline, ` ${describeMove(game, better.view, played)}`),
    make("p", {}, make("b", {}, _("Better:")), ` ${explainMove(game, better).join(" ")}`),
    showButton(study, place),
  );
}
