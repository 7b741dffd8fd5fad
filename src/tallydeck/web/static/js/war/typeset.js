/** Setting expressions and values as a schoolbook would. */

import { make } from "../dom.js";
import { _, writeNumber } from "../language.js";
import { formOf } from "./forms.js";

/** @import {Hand, Variant} from "./types.js" */

const LONGEST_IN_FULL = 12;
const POINT = writeNumber(0.5)[1];
/** @type {Record<string, string>} */
const SIGNS = { "*": "×", "/": "÷", "-": "−", "+": "+", sqrt: "√" };

/** What is shown by position alone, in words. @param {string} words */
const spoken = (words) => make("span", { class: "unseen" }, ` ${words} `);

/** @param {Node | string} above @param {Node | string} below */
export function fraction(above, below) {
  const over = spoken(_("over"));
  return make(
    "span",
    { class: "fraction" },
    make("span", {}, above),
    over,
    make("span", {}, below),
  );
}

/** What a player keyed in, character for character. A plain fraction is set over its bar.
 * @param {string} text */
export function asTyped(text) {
  const [, minus, above, below] = text.match(/^(-?)(\d+)\/(\d*)$/) ?? [];
  if (above) return make("span", {}, minus && "−", fraction(above, below));
  return make("span", { class: "typed" }, text.replace(/^-/, "−"));
}

/** An exact value such as `-7/2`. @param {string} text */
export function value(text) {
  if (text.startsWith("~")) return roughValue(text.slice(1));
  const [above, below] = text.replace("-", "").split("/");
  const size = below === undefined ? whole(above) : fraction(whole(above), whole(below));
  return make("span", { class: "value" }, text.startsWith("-") ? "−" : "", size);
}

/** A value too long to write out, with a sense of its size. @param {string} text */
function roughValue(text) {
  const power = Number(text.match(/^-?[\d.]+e(-?\d+)$/)?.[1]);
  const count = writeNumber(power < 0 ? -power - 1 : power + 1);
  const tiny = power < 0 || text.includes("^(-");
  const counted = tiny
    ? _("{count} zeros after the point", { count })
    : _("{count} digits", { count });
  const countless = tiny
    ? _("too many zeros after the point to count")
    : _("too many digits to count");
  const size = Number.isNaN(power) ? countless : counted;
  const remark = Math.abs(power) < 100 ? [] : [" ", make("small", {}, `(${size})`)];
  return make(
    "span",
    { class: "value rough" },
    make("span", {}, _("about"), " ", ...tower(text)),
    ...remark,
  );
}

/** @param {string} text Like `4.28e369` or `10^(4.28e369)`. @returns {(Node | string)[]} */
function tower(text) {
  const [, minus, upper, digits, power] = text.match(/^(-?)(?:10\^\((.*)\)|(.*)e(.*))$/) ?? [];
  const raised = upper ? tower(upper) : [writeNumber(Number(power))];
  const base = upper ? "10" : `${digits.replace(".", POINT)} × 10`;
  return [minus ? "−" : "", base, exponent(raised)];
}

/** @param {(Node | string)[]} raised */
function exponent(raised) {
  return make("sup", {}, spoken(_("to the power")), ...raised);
}

/** An expression worked out, a step on each line. @param {string[]} steps @param {string} answer */
export function unfolded(steps, answer) {
  const lines = [...steps.map(expression), make("b", {}, value(answer))];
  const set = lines.map((line, n) => make("span", { class: "step" }, n ? " = " : "", line));
  return make("p", { class: "answer" }, ...set);
}

/** @param {string} digits */
function whole(digits) {
  if (!/^\d{5,}$/.test(digits)) return digits;
  if (digits.length <= LONGEST_IN_FULL) return writeNumber(BigInt(digits));
  const power = exponent([String(digits.length - 1)]);
  return make("span", {}, `${digits[0]}${POINT}${digits.slice(1, 5)}… × 10`, power);
}

/** An expression in the server's notation, or as much of one as has been built.
 * @param {string} text */
export function expression(text) {
  return make("span", { class: "expression" }, ...setTokens(text.match(/\d+|sqrt|abs|\S/g) ?? []));
}

/** @param {string[]} tokens @returns {(Node | string)[]} */
function setTokens(tokens) {
  const set = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token === "^") {
      const end = endOfOperand(tokens, at + 1);
      const raised = setTokens(tokens.slice(at + 1, end));
      set.push(exponent(raised.length ? raised : ["□"]));
      at = end - 1;
    } else if (token === "abs" && isClosedBracket(tokens, at + 1)) {
      const end = endOfBrackets(tokens, at + 1);
      set.push("|", ...setTokens(tokens.slice(at + 2, end - 1)), "|");
      at = end - 1;
    } else {
      if (/^\d/.test(token) && /^\d/.test(tokens[at - 1] ?? "")) set.push(" ");
      const between = "+-*/".includes(token) && /[\d)!|]/.test(tokens[at - 1] ?? "");
      set.push(between ? `\u2009${SIGNS[token]}\u2009` : (SIGNS[token] ?? token));
    }
  }
  return set;
}

/** @param {string[]} tokens @param {number} at @returns {number} */
function endOfOperand(tokens, at) {
  while (["-", "sqrt", "abs"].includes(tokens[at])) at++;
  if (tokens[at] === "(") at = endOfBrackets(tokens, at);
  else if (tokens[at] === "|") at = tokens.indexOf("|", at + 1) + 1 || tokens.length;
  else at++;
  while (tokens[at] === "!") at++;
  return tokens[at] === "^" ? endOfOperand(tokens, at + 1) : at;
}

/** @param {string[]} tokens @param {number} at An opening bracket. */
function endOfBrackets(tokens, at) {
  for (let open = 0; at < tokens.length; at++) {
    open += { "(": 1, ")": -1 }[tokens[at]] ?? 0;
    if (open === 0) return at + 1;
  }
  return at;
}

/** @param {string[]} tokens @param {number} at */
function isClosedBracket(tokens, at) {
  return tokens[at] === "(" && endOfBrackets([...tokens, ""], at) <= tokens.length;
}

/** What a hand stands for, before anybody works it out. @param {Variant} variant @param {Hand} hand */
export function question(variant, hand) {
  const [above, below] = (hand.expression ?? "").split("/");
  const stacked = formOf(variant).layout === "stacked";
  return stacked ? fraction(above, below) : expression(hand.expression ?? "");
}

/** The whole line that a player completes, with `blank` where the answer goes.
 * @param {Variant} variant @param {Hand} hand @param {Node} blank @returns {(Node | string)[]} */
export function asked(variant, hand, blank) {
  if (!formOf(variant).gap) return [question(variant, hand), " = ", blank];
  const { total, shown } = termsOf(hand);
  return [`${shown} + `, blank.textContent ? "" : spoken(_("what")), blank, ` = ${total}`];
}

/** Of a hand with a hidden card: what its two cards make, and the one that shows.
 * @param {Pick<Hand, "expression">} hand */
export function termsOf({ expression }) {
  const [total, shown] = (expression ?? "").split(/[-/]/).map(Number);
  return { total, shown };
}

/** A hand with its value, once that is known. A wrong value given for it comes first, struck out.
 * @param {Variant} variant @param {Hand} hand */
export function worked(variant, hand) {
  if (!hand.value || hand.expression === hand.value) return [question(variant, hand)];
  const right = make("b", {}, value(hand.value));
  if (!hand.struck_out || formOf(variant).answer === "point") return asked(variant, hand, right);
  const wrong = make("s", {}, asTyped(hand.struck_out));
  const corrected = make("span", {}, spoken(_("not")), wrong, spoken(_("but")), " ", right);
  return asked(variant, hand, corrected);
}
