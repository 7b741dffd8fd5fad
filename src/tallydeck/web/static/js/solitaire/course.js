/** The Calculation course: a lesson, and then its puzzles. Nothing here is a stored game. */

import { theCard } from "../cards/art.js";
import { find, findAll, onActions, openDialog } from "../dom.js";
import { _ } from "../language.js";
import { announce } from "../messages.js";
import { changeSettings, settings } from "../settings.js";
import { Board } from "./board.js";
import calculation from "./games/calculation.js";
import { watchKeyboard } from "./keyboard.js";
import { drawOdds, percent } from "./odds.js";
import { watchPointer } from "./pointer.js";
import { ignoreSecondPresses } from "./second-presses.js";
import { describeMove } from "./speech.js";

/** @import {Advice, Table, View} from "./types.js" */
/** @typedef {{id: string, view: View, advice: Advice}} Puzzle */
/** @typedef {{id: string, title: string, text: string, puzzles: Puzzle[]}} Lesson */

/** @type {Lesson[]} */
const lessons = JSON.parse(find("#course").textContent ?? "");
const board = new Board(calculation);
const isSolved = (/** @type {Puzzle} */ { id }) => settings.puzzles.includes(id);
const isFinished = (/** @type {Lesson} */ { id, puzzles }) =>
  settings.lessons.includes(id) || puzzles.every(isSolved);
const unfinished = () => lessons.filter((each) => !isFinished(each));
let lesson = lastBegun() ?? unfinished()[0] ?? lessons[0];
let at = 0;
let revealed = false;
/** The wrong move that has been tried. @type {string | undefined} */
let missed;

/** Of the unfinished lessons, the one in which a puzzle was solved last. */
function lastBegun() {
  const holding = (/** @type {string} */ solved) =>
    unfinished().filter(({ puzzles }) => puzzles.some(({ id }) => id === solved));
  return settings.puzzles.flatMap(holding).at(-1);
}

function markSolved() {
  if (isSolved(lesson.puzzles[at])) return;
  const puzzles = [...settings.puzzles, lesson.puzzles[at].id];
  const finishes = lesson.puzzles.every(({ id }) => puzzles.includes(id));
  const finished = [...new Set([...settings.lessons, lesson.id])];
  changeSettings(finishes ? { puzzles, lessons: finished } : { puzzles });
}

/** @param {import("./sprites.js").Pace} pace */
function draw(pace = "glide") {
  const { view, advice } = lesson.puzzles[at];
  board.draw(/** @type {Table} */ ({ view, options: {} }), view.piles, pace);
  const best = view.moves.filter(({ move }) => revealed && move === advice.move);
  board.mark(
    "advised",
    { pile: "s", count: 1 },
    best.map(({ target }) => target),
  );
  drawOdds(board, view, revealed ? advice : undefined);
  find("[data-do=reveal]").hidden = revealed;
  find("[data-do=next]").hidden = !revealed;
  board.element.setAttribute("aria-busy", "false");
}

/** @param {string} headline @param {string} detail */
function tell(headline, detail) {
  find("#guide strong").textContent = headline;
  find("#guide span").textContent = detail;
}

/** @param {number} place */
function pose(place) {
  [at, revealed, missed] = [place, false, undefined];
  const the_card = theCard(lesson.puzzles[at].view.piles.s[0] ?? "", calculation.look);
  const progress = _("{part} of {whole}", { part: at + 1, whole: lesson.puzzles.length });
  find("#subtitle").textContent = `${lesson.title} · ${progress}`;
  tell(_("Where does {the_card} go?", { the_card }), _("Drag it, or tap a pile."));
  draw("deal");
}

/** @param {string} headline */
function reveal(headline) {
  revealed = true;
  const { view, advice } = lesson.puzzles[at];
  tell(headline, advice.reason);
  const best = view.moves.find(({ move }) => move === advice.move);
  if (best) announce(describeMove(calculation, view, best));
  draw();
  find("[data-do=next]").focus();
}

/** A first miss gets another try, which the same pile pressed again does not use up.
 * @param {string | undefined} pile */
function answer(pile) {
  draw();
  if (revealed || !pile || pile === "s" || pile === "stock") return;
  const { view, advice } = lesson.puzzles[at];
  const move = view.moves.find(({ target }) => target === pile)?.move;
  if (!move) return tell(_("That foundation needs another card."), _("Try another pile."));
  if (move === advice.move) {
    markSolved();
    return reveal(_("Yes, that is best."));
  }
  if (move === missed) return;
  if (missed) return reveal(_("The glowing pile is best."));
  missed = move;
  tell(
    _("There the coach wins {percent} of games.", { percent: percent(advice.chances[move]) }),
    _("Another place is better. Try again."),
  );
}

/** @param {Lesson} chosen */
function teach(chosen) {
  lesson = chosen;
  pose(isFinished(lesson) ? 0 : lesson.puzzles.findIndex((puzzle) => !isSolved(puzzle)));
  find("#lesson-title").textContent = `${lessons.indexOf(lesson) + 1}. ${lesson.title}`;
  find("#lesson p").textContent = lesson.text;
  openDialog("lesson");
}

function openContents() {
  for (const button of findAll("[data-lesson]")) {
    find(".tick", button).hidden = unfinished().some(({ id }) => id === button.dataset.lesson);
  }
  find("#finished").hidden = unfinished().length > 0;
  openDialog("contents");
}

/** A puzzle whose answer was shown counts once the player goes on from it. */
function next() {
  if (!revealed) return;
  markSolved();
  if (at + 1 < lesson.puzzles.length) {
    pose(at + 1);
    // Not on Show me, which a second Enter would press.
    return board.parts.get("s")?.button.focus();
  }
  const following = lessons[lessons.indexOf(lesson) + 1];
  if (following) teach(following);
  else openContents();
}

ignoreSecondPresses();
watchPointer(board, calculation, {
  tap: (spot) => answer(spot?.pile),
  lift: (spot) => spot || draw(),
  drop: (from, under) => answer(from.pile === "s" ? under[0] : undefined),
});
watchKeyboard(board, calculation, {
  press: answer,
  choose: answer,
  cancel: draw,
  command: (action) => action === "hint" && reveal(_("The glowing pile is best.")),
});
onActions({
  reveal: () => reveal(_("The glowing pile is best.")),
  next,
  contents: openContents,
  lesson: (button) => teach(lessons.find(({ id }) => id === button.dataset.lesson) ?? lesson),
});
teach(lesson);
if (!unfinished().length) openContents();
new ResizeObserver(() => draw()).observe(board.element);
