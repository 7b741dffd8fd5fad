/** The Calculation course: a lesson, and then its puzzles. Nothing here is a stored game. */

import { theCard } from "../cards/art.js";
import { find, findAll, onActions, openDialog } from "../dom.js";
import { _ } from "../language.js";
import { announce } from "../messages.js";
import { changeSettings, settings } from "../settings.js";
import { Board } from "./board.js";
import { calculation } from "./calculation.js";
import { watchKeyboard } from "./keyboard.js";
import { drawOdds, percent } from "./odds.js";
import { watchPointer } from "./pointer.js";
import { describeMove } from "./speech.js";

/** @import {Advice, Table, View} from "./types.js" */
/** @typedef {{id: string, title: string, text: string, puzzles: {view: View, advice: Advice}[]}} Lesson */

/** @type {Lesson[]} */
const lessons = JSON.parse(find("#course").textContent ?? "");
const board = new Board(calculation);
const unfinished = () => lessons.find(({ id }) => !settings.lessons.includes(id));
let lesson = unfinished() ?? lessons[0];
let at = 0;
let revealed = false;
let missed = false;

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
  [at, revealed, missed] = [place, false, false];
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

/** A first miss gets another try. @param {string | undefined} pile */
function answer(pile) {
  draw();
  if (revealed || !pile || pile === "s" || pile === "stock") return;
  const { view, advice } = lesson.puzzles[at];
  const move = view.moves.find(({ target }) => target === pile)?.move;
  if (!move) return tell(_("That foundation needs another card."), _("Try another pile."));
  if (move === advice.move) return reveal(_("Yes, that is best."));
  if (missed) return reveal(_("The glowing pile is best."));
  missed = true;
  tell(
    _("There the coach wins {percent} of games.", { percent: percent(advice.chances[move]) }),
    _("Another place is better. Try again."),
  );
}

/** @param {Lesson} chosen */
function teach(chosen) {
  lesson = chosen;
  pose(0);
  find("#lesson-title").textContent = `${lessons.indexOf(lesson) + 1}. ${lesson.title}`;
  find("#lesson p").textContent = lesson.text;
  openDialog("lesson");
}

function openContents() {
  for (const button of findAll("[data-lesson]")) {
    find(".tick", button).hidden = !settings.lessons.includes(button.dataset.lesson ?? "");
  }
  find("#finished").hidden = !!unfinished();
  openDialog("contents");
}

function next() {
  if (at + 1 < lesson.puzzles.length) {
    pose(at + 1);
    return find("[data-do=reveal]").focus();
  }
  changeSettings({ lessons: [...new Set([...settings.lessons, lesson.id])] });
  const following = lessons[lessons.indexOf(lesson) + 1];
  if (following) teach(following);
  else openContents();
}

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
if (!unfinished()) openContents();
new ResizeObserver(() => draw()).observe(board.element);
