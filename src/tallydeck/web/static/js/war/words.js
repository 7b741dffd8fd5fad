/** A table in words for the ear. Numbers stay digits, which every voice reads in its language. */

import { _, listed, ngettext } from "../language.js";
import { formOf } from "./forms.js";

/** @import {Hand, Help, Showdown, Table} from "./types.js" */

/** @type {Record<string, string>} */
const SIGNS = {
  "+": _("plus"),
  "-": _("minus"),
  "*": _("times"),
  "/": _("divided by"),
  "=": _("equals"),
  "^": _("to the power"),
  "!": _("factorial"),
  "(": _("open bracket"),
  ")": _("close bracket"),
  sqrt: _("the square root of"),
  abs: _("the absolute value of"),
};
/** @type {Record<string, string>} */
const PRINTED = { "−": "-", "×": "*", "÷": "/" };
/** Only English writes `7s`, which a voice may take for seconds. */
const PLURALS = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves".split(
  " ",
);
/** @type {Record<string, string>} */
const CALLS = { high: "greatest", low: "least", zero: "nearest-zero" };
/** @type {Record<string, string[]>} */
const GOALS = {
  greatest: [_("Which is the most?"), _("High wins")],
  least: [_("Which is the least?"), _("Low wins")],
  "nearest-zero": [_("Which is nearest to 0?"), _("Nearest 0 wins")],
};

/** @param {string} text */
const negatives = (text) =>
  text.replace(/\([-−](\d+)\)|(^|[^\d)!])[-−](\d+)(?![\d^!])/g, (_all, bracketed, before, bare) =>
    [before, _("negative {number}", { number: bracketed ?? bare }), ""].join(" "),
  );
/** @param {string} text */
const tidy = (text) => text.replace(/ +/g, " ").replace(/ ([.,?]|$)|^ /g, "$1");

/** An expression in the server's notation. @param {string} text */
const expression = (text) =>
  tidy(negatives(text).replace(/sqrt|abs(?!\w)|[-+*/=^!()]/g, (sign) => ` ${SIGNS[sign]} `));

/** A sentence of the tutor's, in which signs are printed. @param {string} text */
const sentence = (text) =>
  tidy(
    negatives(text)
      .replace(/[−×÷+=]/g, (sign) => ` ${SIGNS[PRINTED[sign] ?? sign]} `)
      .replace(/(\d+)s\b/g, (all, number) => PLURALS[number - 1] ?? all),
  );

/** An exact value such as `-7/2`. @param {string} text */
const value = (text) =>
  /~|\d{13}/.test(text)
    ? _("a number too long to say")
    : expression(text.replace("/", ` ${_("over")} `));

/** @param {Table} table @param {number} seat @param {Hand} hand */
function holding(table, seat, hand) {
  const { answer, layout } = formOf(table.seats[seat - 1].variant);
  const sum = (layout === "stacked" ? value : expression)(hand.expression ?? "");
  const held =
    answer === "point" || !hand.value || hand.value === hand.expression
      ? sum
      : _("{sum}, which is {value}", { sum, value: value(hand.value) });
  return table.mine.length === 1 && table.mine[0] === seat
    ? _("You have {hand}.", { hand: held })
    : _("{name} has {hand}.", { name: table.seats[seat - 1].name, hand: held });
}

/** @param {Table} table @param {number} seat */
function task(table, seat) {
  const { view, pointing, calls } = table;
  const { hand } = view.seats[seat - 1];
  const { extra_question: extra, variant } = table.seats[seat - 1];
  const { form, goal } = variant;
  if (view.phase === "call")
    return `${_("What should win?")} ${calls.map((call) => GOALS[CALLS[call]][1]).join(". ")}.`;
  if (view.phase === "choose") {
    const play = ngettext("Play {count} card", "Play {count} cards", view.hand_size);
    return `${GOALS[view.call ?? goal][1]}. ${play}.`;
  }
  if (extra) return _("What is {sum}?", { sum: expression(extra.expression) });
  if (pointing) {
    const shown = view.seats.filter((player) => player.hand.expression && player.hand.counts);
    const hands = shown.map((player) => holding(table, player.seat, player.hand));
    return [...hands, GOALS[view.call ?? goal][0]].join(" ");
  }
  if (!hand.expression) {
    const cards = listed(hand.numbers.map((number) => value(`${number}`)));
    const aim = goal === "greatest" ? _("Make the most you can") : _("Get as near to 0 as you can");
    return `${_("You have {hand}.", { hand: cards })} ${aim}.`;
  }
  const [total, shown] = hand.expression.split(/[-/]/);
  if (form === "quotient") return _("{shown} times what makes {total}?", { shown, total });
  if (form === "missing") return _("{shown} plus what makes {total}?", { shown, total });
  if (formOf(variant).layout === "stacked")
    return _("What is {fraction} in lowest terms?", { fraction: value(hand.expression) });
  return _("What is {sum}?", { sum: expression(hand.expression) });
}

/** Where people share a screen, they are told who is meant.
 * @param {Table} table @param {number} seat @param {string} question */
export const addressed = ({ mine, seats }, seat, question) =>
  mine.length > 1
    ? _("{name}’s turn: {question}", { name: seats[seat - 1].name, question })
    : question;

/** What a seat that is to act is being asked. @param {Table} table @param {number} seat */
export const questionInWords = (table, seat) => addressed(table, seat, task(table, seat));

/** @param {Table} table @param {Help} help */
export function helpInWords({ pointing, seats }, { nudge, answer, steps }) {
  if (!answer) return sentence(nudge);
  if (!pointing || steps.length)
    return `${[...steps.map(expression), value(answer)].join(`, ${SIGNS["="]} `)}.`;
  const winner = seats[Number(answer) - 1];
  return winner ? _("{name}’s hand wins.", { name: winner.name }) : _("The best hands tie.");
}

/** The opponent's sum, or of several the best, and any hand of one's own that was answered wrongly.
 * Hands that were read out for pointing at are not said again.
 * @param {Table} table @param {Showdown} showdown */
export function showdownInWords(table, { hands, best, result }) {
  const { mine, pointing, view } = table;
  const onlyPoints = pointing && view.phase !== "compare";
  const heard = onlyPoints || (pointing && view.to_act.some((seat) => mine.includes(seat)));
  const isSaid = (/** @type {Hand} */ hand, /** @type {number} */ seat) =>
    mine.includes(seat)
      ? !hand.counts && !onlyPoints
      : !heard && (hands.length - mine.length < 2 || best.includes(seat));
  const said = hands.flatMap((hand, n) =>
    hand.expression && isSaid(hand, n + 1) ? holding(table, n + 1, hand) : [],
  );
  if (result === "battle") said.push(_("A tie! Battle!"));
  else if (result === "centre" && best.length) said.push(_("A tie! To the centre"));
  return said.join(" ");
}
