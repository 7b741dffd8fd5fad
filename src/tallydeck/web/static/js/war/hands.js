/** A seat's cards, as they lie on the table. */

import { cardBack, cardFace, cardName } from "../cards/art.js";
import { make, wantsMotion } from "../dom.js";
import { _ } from "../language.js";
import { formOf } from "./forms.js";
import { termsOf } from "./typeset.js";

/** @import {Hand, Variant} from "./types.js" */

/** @param {Variant} variant @param {Hand} hand */
export function handElement(variant, hand) {
  const { layout, sign } = formOf(variant);
  const cards = inOrder(variant, hand).map((card) => faceUp(variant, card));
  if (hand.face_down) cards.push(faceDown());
  /** @type {Element[]} */
  const joined = cards.flatMap((card, n) =>
    n && layout !== "loose" ? [make("span", { class: "sign" }, sign), card] : [card],
  );
  if (layout === "equation" && cards.length)
    joined.push(make("span", { class: "made" }, "= ", make("b", {}, `${termsOf(hand).total}`)));
  const element = make("div", { class: `hand ${layout} of-${cards.length}` }, ...joined);
  element.style.setProperty("--count", `${cards.length}`);
  return element;
}

/** Turn a seat's hidden card over, if it has just been named.
 * @param {HTMLElement} seat @param {Variant} variant @param {Hand} hand @param {number} ms */
export function turnOver(seat, variant, hand, ms) {
  const back = seat.querySelector(".face-down");
  if (!back || hand.face_down || !hand.cards.length) return;
  const card = faceUp(variant, hand.cards[hand.cards.length - 1]);
  back.replaceWith(card);
  if (wantsMotion()) card.animate({ rotate: ["y 90deg", "y 0deg"] }, ms);
}

/** @param {Variant} variant @param {string} card */
function faceUp({ signed }, card) {
  const look = signed ? "signed" : "war";
  const about = { class: "turned", role: "img", "aria-label": cardName(card, look) };
  return make("div", about, cardFace(card, look));
}

function faceDown() {
  const about = { class: "turned face-down", role: "img", "aria-label": _("a face-down card") };
  return make("div", about, cardBack());
}

/** The cards in the order in which a plain expression names them.
 * @param {Variant} variant @param {Hand} hand */
function inOrder(variant, { cards, numbers, expression }) {
  const asDealt = ["loose", "equation"].includes(formOf(variant).layout);
  return asDealt || Number.parseInt(expression ?? "", 10) === numbers[0]
    ? cards
    : [...cards].reverse();
}
