/** Drawing and naming a card, given in notation such as `7H`. */

import { fetchDeck } from "../decks.js";
import { drawing, findAll } from "../dom.js";
import { _ } from "../language.js";
import { portrait } from "./courts.js";
import { GLYPHS, PIPS, rankLabel, rankOf, SUITS } from "./shapes.js";

/**
 * `counting` adds the value of an Ace or a picture card. `war` and `signed` show only the number,
 * with no suit in the corner for a child to count among the pips.
 * @typedef {"plain" | "counting" | "war" | "signed"} Look
 */

export { rankLabel };

/** @type {Record<string, string>} */
const NAMES = {
  A: _("Ace"),
  T: "10",
  J: _("Jack"),
  Q: _("Queen"),
  K: _("King"),
  C: _("clubs"),
  D: _("diamonds"),
  H: _("hearts"),
  S: _("spades"),
};
/** @type {Record<string, string>} */
const WITH_ARTICLES = { A: _("the Ace"), J: _("the Jack"), Q: _("the Queen"), K: _("the King") };

/** @param {string} card */
const isRed = (card) => "DH".includes(card[1]);

/** @param {string} suit */
export const suitName = (suit) => NAMES[suit];

/** @param {string} card @param {Look} look */
export function cardName(card, look = "plain") {
  const rank = NAMES[card[0]] ?? card[0];
  if (look === "plain") return _("{rank} of {suit}", { rank, suit: NAMES[card[1]] });
  if (look === "counting") return rank;
  const number = numberOn(card, look);
  return number < 0 ? _("minus {number}", { number: -number }) : `${number}`;
}

/** A solitaire's card, as a sentence names it. @param {string} card @param {Look} look */
export function theCard(card, look = "plain") {
  const rank = WITH_ARTICLES[card[0]] ?? _("the {number}", { number: rankOf(card) });
  return look === "plain" ? _("{rank} of {suit}", { rank, suit: NAMES[card[1]] }) : rank;
}

/** What a card is worth in War. @param {string} card @param {Look} look */
export const numberOn = (card, look) => (look === "signed" && isRed(card) ? -1 : 1) * rankOf(card);

/** @param {string} card @param {Look} look */
function usualDeck(card, look) {
  const picture = rankOf(card) > 10 ? portrait(card[0], card[1]) + badge(card) : pips(card);
  return `<g class="body">${picture}</g>${corners(card, look)}`;
}

let [deck, deckName] = [usualDeck, ""];

/** @param {string} card @param {Look} look */
export function cardFace(card, look = "plain") {
  return drawing(
    `<svg class="face ${isRed(card) ? "red" : "black"}" viewBox="0 0 100 140" fill="currentColor"
      data-face="${card} ${look}" aria-hidden="true">${deck(card, look)}</svg>`,
  );
}

/** On a solitaire's table, draw every face from this deck. Empty is the usual one.
 * As a page opens, faces are blank until the deck comes, rather than wrong. */
export async function useDeck(name = "", isOpening = false) {
  if (name === deckName || !document.querySelector("#board #cards")) return;
  deckName = name;
  if (isOpening) deck = () => "";
  const fetched = (name && (await fetchDeck(name).catch(console.warn))) || usualDeck;
  if (name !== deckName) return;
  deck = fetched;
  for (const face of findAll("[data-face]")) {
    const [card, look] = `${face.dataset.face}`.split(" ");
    face.innerHTML = deck(card, /** @type {Look} */ (look));
  }
}

export function cardBack() {
  return drawing(
    `<svg class="back" viewBox="0 0 100 140" fill="none" stroke-linecap="round" aria-hidden="true">
      <rect class="field" x="4.5" y="4.5" width="91" height="131" rx="6"/>
      <g stroke="#fff" stroke-opacity=".28" stroke-width="1.5">
        <rect x="11" y="11" width="78" height="118" rx="3"/>
        <path d="M50 11L89 70L50 129L11 70ZM50 25L80 70L50 115L20 70ZM18 23h10M23 18v10M72 23h10
          M19.5 113.5l7 7m0-7l-7 7M72 117h10M77 113v.1M77 121v.1"/>
      </g>
      <circle class="field" cx="50" cy="70" r="22" stroke="#ffcf4d" stroke-width="2"/>
      <path d="M41 60v20M47 60v20M53 60v20M59 60v20" stroke="#fff" stroke-width="3"/>
      <path d="M36 76L64 64" stroke="#ffcf4d" stroke-width="3"/>
    </svg>`,
  );
}

/** A lone suit, to mark an empty foundation. @param {string} suit */
export function suitMark(suit) {
  return drawing(
    `<svg class="mark" viewBox="-11 -11 22 22" fill="currentColor" aria-hidden="true">
      <path d="${SUITS[suit]}"/></svg>`,
  );
}

/** @param {string} card @param {Look} look */
function corners(card, look) {
  const rank = rankOf(card);
  if (look === "war" || look === "signed") {
    const number = `${numberOn(card, look)}`;
    const letter = `<g opacity=".55">${lettering(rankLabel(rank), 85, 8, 0.45)}</g>`;
    return (
      lettering(number, 50 - (widthOf(number) * 1.1) / 2, 8, 1.1) +
      (rank === 1 || rank > 10 ? letter : "")
    );
  }
  const label = rankLabel(rank);
  const index = `<g class="index">${lettering(label, label === "10" ? 5 : 9.5, 7, 1)}</g>`;
  if (look === "counting" && (rank === 1 || rank > 10)) {
    const value = lettering(String(rank), 91 - widthOf(String(rank)) * 0.72, 11, 0.72);
    return `${index}<g class="value">${value}</g>`;
  }
  const beside = label === "10" ? "after-ten" : "after-rank";
  return `${index}<g class="corner-suit ${beside}">${pip(card[1], 80, 19.5, 1.25)}</g>`;
}

/** @param {string} sign */
const advance = (sign) => (sign === "1" ? 16.5 : 21);
/** @param {string} text */
const widthOf = (text) => [...text].reduce((width, sign) => width + advance(sign), -4);

/** @param {string} text @param {number} x @param {number} y @param {number} scale */
function lettering(text, x, y, scale) {
  const strokes = [...text].map((sign, place) => {
    const left = widthOf(text.slice(0, place)) + 4;
    return `<path transform="translate(${left})" d="${GLYPHS[sign]}"/>`;
  });
  return `<g transform="translate(${x} ${y}) scale(${scale})" fill="none" stroke="currentColor"
    stroke-width="4.6" stroke-linecap="round" stroke-linejoin="round">${strokes.join("")}</g>`;
}

/** @param {string} card */
function pips(card) {
  const rank = rankOf(card);
  const size = rank === 1 ? 2.7 : rank <= 6 ? 1.18 : rank <= 8 ? 1.08 : 0.94;
  const reach = rank <= 8 ? 31 : 34;
  const drawn = PIPS[rank].map(([across, down]) =>
    pip(card[1], 50 + 24 * across, (rank === 1 ? 82 : 86) + reach * down, size, down > 0),
  );
  return drawn.join("");
}

/** The suit on a picture card's robe. @param {string} card */
function badge(card) {
  return `<g fill="#fff">${pip(card[1], 50, 124, 0.56)}</g>`;
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size, upsideDown = false) {
  const scale = upsideDown ? -size : size;
  return `<path transform="translate(${x} ${y}) scale(${scale})" d="${SUITS[suit]}"/>`;
}
