/** Where a hint's words go: over the heading if they fit there, and otherwise on the barest felt. */

import { find, findAll } from "../dom.js";
import { hush, say } from "../messages.js";
import { FORBIDDEN, findClearing, pilesOf } from "./clearing.js";

/** @import {Board} from "./board.js" */
/** @import {Box, Table} from "./types.js" */

const WIDTHS = ["min(100% - 12px, 30rem)", "19rem", "15rem", "12rem", "9rem"];
/** A card as the coach writes it, such as 10♥. */
const CARD = /(10|[2-9AJQK])([♣♦♥♠])/g;
const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

let release = () => {};

/** @param {string} text @param {Board} board @param {Table} table */
export function sayClearOfCards(text, board, table) {
  release();
  say(text);
  const toast = find("#toast");
  const words = toast.firstChild;
  const follow = () => {
    if (toast.firstChild !== words) release();
    else if (JSON.stringify(board.piles) !== JSON.stringify(table.view.piles)) hush();
    else place(toast, board, subjectsOf(text, board, table));
  };
  // Any other message takes the same element, and belongs over the heading.
  const changes = new MutationObserver(follow);
  changes.observe(toast, { childList: true });
  board.element.addEventListener("drawn", follow);
  release = () => {
    changes.disconnect();
    board.element.removeEventListener("drawn", follow);
    putBack(toast);
  };
  follow();
}

/** @param {HTMLElement} toast */
function putBack(toast) {
  toast.classList.remove("on-felt", "in-heading");
  Object.assign(toast.style, { left: "", top: "", width: "", maxHeight: "" });
}

/** @param {HTMLElement} toast @param {Board} board @param {Box[]} subjects */
function place(toast, board, subjects) {
  putBack(toast);
  const felt = board.element.getBoundingClientRect();
  if (toast.getBoundingClientRect().bottom <= felt.top + 1) return;
  toast.classList.add("on-felt");
  const boxes = (/** @type {string} */ selector, /** @type {number} */ cost) =>
    findAll(selector).map((element) => ({ box: element.getBoundingClientRect(), cost }));
  const obstacles = [
    ...subjects.map((box) => ({
      box: { ...box, x: box.x + felt.x, y: box.y + felt.y },
      cost: FORBIDDEN,
    })),
    ...pilesOf(board, 1),
    ...boxes("#board ~ :not([hidden]), .toolbar", 2),
    ...boxes(".heading", 0.05),
  ];
  const middle = { x: felt.x + felt.width / 2, y: felt.y + felt.height * 0.65 };
  const found = findClearing(
    toast,
    WIDTHS,
    document.body.getBoundingClientRect(),
    obstacles,
    middle,
  );
  if (found) return void Object.assign(toast.style, { left: `${found.x}px`, top: `${found.y}px` });
  // In a tiny window the words scroll in the heading, sooner than hide their cards.
  toast.classList.replace("on-felt", "in-heading");
  toast.style.maxHeight = `${felt.top - 2}px`;
}

/** What the hint is about: the cards that move, where they go, and the cards that it names.
 * @param {string} text @param {Board} board @param {Table} table @returns {Box[]} */
function subjectsOf(text, board, { advice, view }) {
  const move = view.moves.find((each) => each.move === advice?.move);
  const named = Array.from(
    text.matchAll(CARD),
    ([, rank, suit]) => (rank === "10" ? "T" : rank) + SUITS[suit],
  );
  const sequences = "sequences" in view ? view.sequences : {};
  // A counting game's hint may name a foundation by its step, and the card that can follow there.
  const follower = move && sequences[move.target]?.[view.piles[move.target].length + 1];
  return Object.entries(board.layout.piles).flatMap(([pile, { base, places, panel }]) => {
    const cards = board.piles[pile];
    const moving = pile === move?.source ? move.count : 0;
    const isMeant = pile === move?.target || text.includes(`+${sequences[pile]?.[0]}`);
    const follows = follower && cards.at(-1)?.[0] === RANKS[follower - 1] && !sequences[pile];
    const shown = places.filter(
      (_, n) => n >= cards.length - moving || named.includes(cards[n] ?? ""),
    );
    if (isMeant || follows) shown.push(places.at(-1) ?? base);
    return [...shown.map((place) => board.cardBox(place)), ...(isMeant && panel ? [panel] : [])];
  });
}
