/** What is heard at a table. It compares each view with the last, and sounds and says what is new. */

import { sleep } from "../dom.js";
import { inLesson, play } from "../sound.js";
import { hush, isSpeaking, readAloud, speak } from "../speech.js";
import { addressed, helpInWords, questionInWords, showdownInWords } from "./words.js";

/** @import {Showdown, Table} from "./types.js" */

const FLOURISH_MS = 900;

/** @type {Table | undefined} */
let shown;
/** The question last put, and the round whose showdown was last marked. */
let [asked, marked] = ["", ""];

/** @param {Table} table */
const roundOf = ({ id, view }) => `${id} ${view.round}`;
/** @param {Table} table */
const due = ({ full, mine, view }) => mine.filter((seat) => !full && view.to_act.includes(seat));
/** @param {Table} table */
const isStrict = ({ options }) => options.answers === "strict";

/** @param {Table} table @param {number} seat */
function helpAt({ seats }, seat) {
  const { extra_question, help } = seats[seat - 1];
  return extra_question ? extra_question.help : help;
}

/** An extra question shows its misses only by its help. @param {Table} table @param {number} seat */
const missesAt = ({ seats, view }, seat) =>
  JSON.stringify([view.seats[seat - 1].hand.misses, seats[seat - 1].extra_question?.help]);

/** Sound the answer that ended a round. Strict rules mark every answer only now.
 * @param {Table} table @param {Showdown} showdown */
function mark(table, { hands }) {
  if (marked === roundOf(table)) return;
  marked = roundOf(table);
  const own = (isStrict(table) ? table.mine : due(table)).map((seat) => hands[seat - 1]);
  const tried = own.filter((hand) => hand.cards.length);
  if (!tried.length) play("flip");
  else play(tried.every((hand) => hand.counts && !hand.struck_out) ? "chime" : "miss");
}

/** Sound what has happened within a round, and give any seat that has just missed.
 * @param {Table} before @param {Table} table */
function follow(before, table) {
  const missed = due(table).find(
    (seat) => helpAt(table, seat) && missesAt(table, seat) !== missesAt(before, seat),
  );
  const isRight = (/** @type {number} */ seat) =>
    (table.view.seats[seat - 1].hand.answered && !before.view.seats[seat - 1].hand.answered) ||
    (before.seats[seat - 1].extra_question && !table.seats[seat - 1].extra_question);
  if (missed) play("miss");
  else if (due(before).some(isRight)) play(isStrict(table) ? "flip" : "chime");
  else if (table.view.phase !== before.view.phase) play("flip");
  return missed;
}

/** The question that a seat has now, and any help with it. @param {Table} table @param {number} seat */
function inFull(table, seat) {
  const help = helpAt(table, seat);
  return [questionInWords(table, seat), help ? helpInWords(table, help) : []].flat().join(" ");
}

export const narrator = {
  /** Call after every drawing. @param {Table} table */
  show(table) {
    const before = shown;
    shown = table;
    const { last, phase } = table.view;
    const sameRound = before && roundOf(before) === roundOf(table);
    if (
      before?.id === table.id &&
      before.view.phase !== "over" &&
      last?.round === before.view.round
    )
      mark(before, last);
    if (phase === "over") return;
    if (!sameRound) play("deal");
    const missed = sameRound && follow(before, table);
    const [seat] = due(table);
    const question = seat ? `${roundOf(table)} ${questionInWords(table, seat)}` : "";
    const help = missed && helpAt(table, missed);
    if (help) speak(addressed(table, missed, helpInWords(table, help)));
    else if (question !== asked && seat) speak(inFull(table, seat));
    else if (question !== asked) hush();
    asked = question;
  },

  /** Resolves when the opponent's sum has been said. @param {Table} table @param {Showdown} showdown */
  reveal(table, showdown) {
    mark(table, showdown);
    return speak(showdownInWords(table, showdown));
  },

  sweep: () => play("sweep"),

  /** @param {string} sentence */
  async finish(sentence) {
    const ended = shown?.id;
    hush();
    play("flourish");
    if (!isSpeaking()) return;
    await sleep(FLOURISH_MS);
    if (shown?.id === ended) await speak(sentence);
  },

  /** Say the question again, because a tap has asked for it. */
  repeat(seat = shown && due(shown)[0]) {
    if (shown && seat && !inLesson && due(shown).includes(seat)) readAloud(inFull(shown, seat));
  },
};

/** @param {number} [seat] */
const remind = (seat) => isSpeaking() && narrator.repeat(seat);

document.addEventListener("click", ({ target }) => {
  const pad = target instanceof Element && target.closest(".display")?.closest(".pad");
  if (pad) remind(Number(pad.getAttribute("data-seat")));
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "speak") remind();
});
addEventListener("sound", () => remind());
