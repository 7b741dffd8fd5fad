/** A player's own mistakes, one after another, on the table. A move here changes no game. */

import { complain, onceWarm, reasonOf, request } from "../api.js";
import { find, make, onActions } from "../dom.js";
import { _, ngettext } from "../language.js";
import { hush, say } from "../messages.js";
import { leaveFor, setLink } from "../root.js";
import { Board } from "../solitaire/board.js";
import { watchGestures } from "../solitaire/gestures.js";
import { drawOdds, percent } from "../solitaire/odds.js";
import { depth, movesFrom } from "../solitaire/plans.js";
import { describeMove, explainMove } from "../solitaire/speech.js";

/** @import {NextPuzzle, Puzzle} from "tallydeck/api" */
/** @import {Game, Plan, Spot, Table, Transfer} from "../solitaire/types.js" */

const { dataset } = find("#board");
const kind = /** @type {NextPuzzle["game"]} */ (dataset.game);
/** @type {Game} */
const game = (await import(`../solitaire/games/${kind}.js`)).default;
const board = new Board(game);

/** @type {Puzzle | undefined} */
let puzzle;
/** The right move that is on show, once the puzzle is over. @type {Transfer | undefined} */
let answer;
/** The wrong move that has been tried. @type {string | undefined} */
let missed;
/** @type {Spot | null} */
let held = null;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();
let isFetching = false;

const tableOf = (/** @type {Puzzle} */ { view, options }) =>
  /** @type {Table} */ ({ view, options });

/** @param {import("../solitaire/sprites.js").Pace} pace */
function draw(pace = "glide") {
  if (!puzzle) return;
  const { view, advice } = puzzle;
  board.draw(tableOf(puzzle), view.piles, pace);
  const moves = held && game.showsTargets() ? movesFrom(tableOf(puzzle), held) : [];
  const picked = held && { pile: held.pile, count: depth(view.piles, held) };
  board.mark("picked", picked, [...new Set(moves.map(({ target }) => target))]);
  board.pointOut(answer);
  drawOdds(board, view, answer && advice);
}

/** @param {string} headline @param {string} detail */
function tell(headline, detail = "") {
  find("#puzzle strong").textContent = headline;
  find("#puzzle span").textContent = detail;
  find("#puzzle .words").scrollTop = 0;
}

/** @param {"posed" | "over" | "failed"} stage */
function offer(stage) {
  find("[data-do=reveal]").hidden = stage !== "posed";
  find("[data-do=next]").hidden = stage === "posed";
  find("#analyse").hidden = stage !== "over" || puzzle?.step === null;
}

/** @param {Puzzle} posed @param {number} waiting */
function pose(posed, waiting) {
  [puzzle, answer, missed, held] = [posed, undefined, undefined, null];
  const left = ngettext("{count} to go", "{count} to go", waiting);
  find("#subtitle").textContent = `${dataset.title} · ${left}`;
  const cards = posed.coming.map((card) =>
    make("b", { class: /[♥♦]/.test(card) ? "red" : "" }, ` ${card}`),
  );
  find("#aside").replaceChildren(cards.length ? _("Turning the stock brings:") : "", ...cards);
  const moment = `/${kind}/analysis?table=${posed.table}&move=${posed.step}`;
  setLink(find("#analyse"), moment);
  tell(_("Find a better move."), _("In your game, a good chance slipped away here."));
  offer("posed");
  draw("deal");
}

async function next() {
  if (isFetching || (puzzle && !answer)) return;
  isFetching = true;
  board.element.setAttribute("aria-busy", "true");
  const hadFocus = document.activeElement === find("[data-do=next]");
  try {
    await saving;
    const ask = () => request("POST", "/api/puzzles", { game: kind });
    let turn;
    do turn = await onceWarm(ask, () => true, tell);
    while (!turn.puzzle && turn.tally.waiting);
    if (!turn.puzzle) return leaveFor("/puzzles");
    pose(turn.puzzle, turn.tally.waiting);
    // Not on Show me, which a second Enter would press.
    if (hadFocus) [...board.parts.values()][0].button.focus();
  } catch (error) {
    tell(reasonOf(error));
    offer("failed");
  }
  isFetching = false;
  board.element.setAttribute("aria-busy", "false");
}

/** @param {Transfer} [found] The player's own right move. Without one, the coach's is shown. */
function finish(found) {
  if (!puzzle || answer) return;
  const { table, place, view, advice, played } = puzzle;
  const best = view.moves.find(({ move }) => move === advice.move) ?? null;
  [answer, held] = [found ?? best ?? undefined, null];
  const tried = { table, place, solved: !!found };
  saving = request("POST", "/api/puzzles/answers", tried).catch(complain);
  const coachs = explainMove(game, { view, move: best, reason: advice.reason }).join(" ").trim();
  const isCoachs = answer === best;
  const chance = percent(advice.chances[answer?.move ?? ""]);
  find("#aside").textContent = _("You played: {move} That left {percent}.", {
    percent: percent(advice.chances[played.move]),
    move: describeMove(game, view, played),
  });
  tell(
    found
      ? _("Yes! That keeps a chance of {percent}.", { percent: chance })
      : _("The glowing move keeps a chance of {percent}.", { percent: chance }),
    isCoachs ? coachs : _("The coach’s move is about as good: {move}", { move: coachs }),
  );
  offer("over");
  find("[data-do=next]").focus();
}

/** A first miss gets another try, which the same move made again does not use up.
 * @param {Puzzle} posed @param {Transfer} tried */
function judge({ right, waits, played, advice }, tried) {
  const { move } = tried;
  if (right.includes(move)) return finish(tried);
  if (waits && move === "d")
    return tell(_("That does no harm, but the choice would still be there."), _("Move a card."));
  if (missed && move !== missed) return finish();
  missed = move;
  const left = { percent: percent(advice.chances[move]) };
  tell(
    move === played.move
      ? _("That is what you played. It leaves a chance of {percent}.", left)
      : _("That leaves a chance of {percent}.", left),
    _("There is a better move. Try once more."),
  );
}

/** @param {(table: Table) => Plan} planned */
function take(planned) {
  if (!puzzle || answer) return draw();
  const plan = planned(tableOf(puzzle));
  held = "select" in plan ? plan.select : null;
  const tried = "action" in plan && puzzle.view.moves.find(({ move }) => move === plan.action);
  hush();
  if (tried) judge(puzzle, tried);
  else if ("remark" in plan) say(plan.remark);
  else if (!("select" in plan)) say(_("The rules do not allow that move."));
  draw();
}

function reveal() {
  finish();
  draw();
}

watchGestures(board, game, {
  take: ({ plan }) => take(plan),
  selected: () => held,
  lift: (spot) => spot || draw(),
  command: (action) => action === "hint" && reveal(),
});
onActions({ reveal, next });
new ResizeObserver(() => draw()).observe(board.element);
next();
