/** The keys of each kind of keypad. */

import { cardName, numberOn } from "../cards/art.js";
import { avatar, icon, make } from "../dom.js";
import { _ } from "../language.js";
import { formOf } from "./forms.js";
import { fraction, question, value } from "./typeset.js";

/** @import {Hand, Table} from "./types.js" */

/** The key for each operation that a table may allow: what it writes, shows and is called.
 * @type {Record<string, [string, string, string]>} */
const OPERATIONS = {
  "+": ["+", "+", _("plus")],
  "-": ["-", "−", _("minus")],
  "*": ["*", "×", _("times")],
  "/": ["/", "÷", _("divided by")],
  "(": ["(", "(", _("open bracket")],
  ")": [")", ")", _("close bracket")],
  "^": ["^", "xʸ", _("to the power")],
  sqrt: ["sqrt(", "√", _("square root")],
  abs: ["|", "|x|", _("absolute value bar")],
  "!": ["!", "!", _("factorial")],
};

/** @type {Record<string, string>} */
const CALLS = { high: _("High"), low: _("Low"), zero: _("Near 0") };

/** @param {string} name @param {string} label @param {...(Node | string)} face */
function key(name, label, ...face) {
  return make("button", { type: "button", "data-key": name, "aria-label": label }, ...face);
}

/** A key that may well be pressed twice running. @type {typeof key} */
function typingKey(name, label, ...face) {
  const button = key(name, label, ...face);
  button.dataset.types = "";
  return button;
}

/** @param {Table} table @param {number} seat */
export function numberKeys({ seats }, seat) {
  const { variant } = seats[seat - 1];
  const { keys } = formOf(variant);
  const [minus, bar] = [variant.signed || keys.includes("-"), keys.includes("/")];
  const digits = [..."1234567890"].map((digit) => typingKey(digit, digit, digit));
  return make(
    "div",
    { class: `keys numbers${bar ? " with-bar" : ""}${minus ? " with-minus" : ""}` },
    ...digits,
    ...(minus ? [typingKey("-", _("minus"), "−")] : []),
    ...(bar ? [key("/", _("fraction bar"), fraction("□", "□"))] : []),
    typingKey("erase", _("erase"), icon("erase")),
    key("enter", _("answer"), icon("check")),
  );
}

/** @param {Table} table @param {Hand} hand */
export function expressionKeys({ operations, variant }, hand) {
  const cards = hand.numbers.map((number, n) => {
    const button = key(`card${n}`, _("card {number}", { number }), value(String(number)));
    button.classList.toggle("negative", variant.signed && number < 0);
    return button;
  });
  const signs = Object.entries(OPERATIONS)
    .filter(([operation]) => "()".includes(operation) || operations.includes(operation))
    .map(([, [writes, face, label]]) => typingKey(writes, label, face));
  const rest = [
    ...signs,
    typingKey("erase", _("erase"), icon("erase")),
    key("enter", _("equals"), "="),
  ];
  return make(
    "div",
    { class: "keys building" },
    make("div", { class: "card-keys" }, ...cards),
    make("div", { class: `sign-keys of-${rest.length}` }, ...rest),
  );
}

/** @param {Table} table */
export function pointingKeys({ seats, variant, view }) {
  const hands = view.seats
    .filter((player) => player.status === "in" && player.hand.counts)
    .map(({ seat, hand }) => {
      const { name, picture } = seats[seat - 1];
      const worth = hand.value ? value(hand.value) : question(variant, hand);
      const button = key(String(seat), `${name}: ${worth.textContent}`, avatar(picture), worth);
      button.classList.add(`tint-${picture}`);
      button.classList.toggle("long", worth.textContent.length > 6 && !!hand.value);
      return button;
    });
  const tie = key("tie", _("Tie"), make("span", {}, "="), make("small", {}, _("Tie")));
  const row = hands.length === 2 ? [hands[0], tie, hands[1]] : [...hands, tie];
  return make("div", { class: `keys pointing ${row.length > 3 ? "many" : "pair"}` }, ...row);
}

/** In Trumps: one's own cards, and for the caller what may be called.
 * @param {Table} table @param {number} seat */
export function heldKeys({ calls, variant, view }, seat) {
  const look = variant.signed ? "signed" : "war";
  const calling = view.phase === "call";
  const cards = view.seats[seat - 1].held.map((card, n) => {
    const face = value(`${numberOn(card, look)}`);
    const name = _("card {number}", { number: cardName(card, look) });
    const node = calling ? make("span", { class: "held-card" }, face) : key(`${n + 1}`, name, face);
    node.classList.toggle("negative", numberOn(card, look) < 0);
    if (!calling) node.ariaPressed = "false";
    return node;
  });
  const offered = calls.map((call) => key(call[0], CALLS[call], CALLS[call]));
  const rows = [cards, ...(calling ? [offered] : [])];
  return make(
    "div",
    { class: "keys held" },
    ...rows.map((row) => make("div", { class: "card-keys" }, ...row)),
  );
}

/** In practice a keypad rests only after a right answer. Under strict rules it must not tell.
 * @param {Table} table @param {number} seat */
export function restingKeys({ options, seats, view }, seat) {
  const { status, hand } = view.seats[seat - 1];
  const right = options.answers === "practice" && status === "in" && hand.cards.length > 0;
  const sign = right ? icon("check", "icon right") : avatar(seats[seat - 1].picture);
  return make("div", { class: "keys resting" }, sign);
}
