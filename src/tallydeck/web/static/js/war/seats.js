/** What a seat shows besides its cards: who sits there, their piles, and their working. */

import { avatar, find, findAll, icon, make } from "../dom.js";
import { _, listed, ngettext } from "../language.js";
import { formOf } from "./forms.js";
import { worked } from "./typeset.js";

/** @import {Hand, Player, Seat, Table, Variant} from "./types.js" */

/** @param {HTMLElement} seat @param {Table} table @param {number} number */
export function drawWho(seat, { mine, seats, shared }, number) {
  const { name, picture, computer, away } = seats[number - 1];
  const badge = computer || away ? [icon("robot", "icon badge")] : [];
  const you = shared && mine.length === 1 && mine[0] === number;
  find(".who", seat).replaceChildren(avatar(picture), ...badge);
  find("h2", seat).textContent = you ? _("{name} (you)", { name }) : name;
  seat.ariaLabel = away ? _("{name}, played by the computer", { name }) : name;
}

/** @param {Seat} seat @param {number} index */
export function seatElement({ picture }, index) {
  const pile = (/** @type {string} */ kind, /** @type {string} */ sign) =>
    make("span", { class: kind, role: "img" }, icon(sign), make("b"));
  return make(
    "section",
    { class: `seat tint-${picture}`, "data-seat": String(index + 1) },
    make(
      "header",
      {},
      make("span", { class: "who" }),
      make("h2"),
      pile("deck", "deck"),
      pile("prisoners", "crown"),
    ),
    make("div", { class: "cards" }),
    make("div", { class: "work" }),
  );
}

/** @param {HTMLElement} seat @param {Player} player */
export function drawCounts(seat, { deck, prisoners }) {
  find(".deck b", seat).textContent = String(deck);
  find(".deck", seat).setAttribute(
    "aria-label",
    ngettext("{count} card in the deck", "{count} cards in the deck", deck),
  );
  find(".prisoners b", seat).textContent = String(prisoners);
  find(".prisoners", seat).setAttribute(
    "aria-label",
    ngettext("{count} prisoner", "{count} prisoners", prisoners),
  );
}

/** @param {HTMLElement} seat @param {Table} table @param {Player} player @param {Hand} hand */
export function drawWork(seat, { mixed, seats, view }, player, hand) {
  const { variant } = seats[player.seat - 1];
  const { answer, layout } = formOf(variant);
  /** @type {(Node | string)[]} */
  let line = [];
  if (hand.value) line = worked(variant, hand);
  else if (player.status !== "in")
    line = [player.status === "out" ? _("Out of cards") : _("Conceded")];
  else if (hand.answered) line = [icon("check"), make("small", {}, _("Ready"))];
  else if (seats[player.seat - 1].vacant) line = [make("small", {}, _("Not here yet"))];
  else if (player.reshuffled) line = [icon("again"), make("small", {}, _("Reshuffled"))];
  else if (mixed && view.phase !== "over")
    line = [make("small", {}, ownGame(seats[player.seat - 1]))];
  else if (view.phase !== "over")
    line = [make("span", { class: "thinking", role: "img", "aria-label": _("Thinking…") }, "•••")];
  if (hand.struck_out && answer === "point")
    line.push(" ", icon("close"), wrongChoice(seats, hand.struck_out));
  const work = find(".work", seat);
  work.replaceChildren(make("div", {}, ...line));
  const unseen = findAll(".unseen", work).reduce((sum, words) => sum + words.textContent.length, 0);
  const long = work.textContent.length - unseen > 18 && layout !== "stacked";
  work.classList.toggle("long", long || (!hand.counts && answer === "point"));
  if (!hand.counts) work.append(make("span", { class: "unseen" }, " ", _("Answered wrongly.")));
}

/** @param {HTMLElement} seat @param {Variant} variant @param {Hand} hand */
export function drawLastWork(seat, variant, hand) {
  const line = [make("small", {}, _("Last hand")), " ", ...worked(variant, hand)];
  find(".work", seat).replaceChildren(make("div", { class: "last" }, ...line));
}

/** @param {Seat[]} seats @param {string} choice A seat's number, or `tie`. */
function wrongChoice(seats, choice) {
  const chosen = seats[Number(choice) - 1];
  return make("small", {}, chosen ? _("chose {name}", { name: chosen.name }) : _("called a tie"));
}

/** @param {Seat} seat */
export const tablesInWords = ({ tables }) =>
  tables.length
    ? ngettext("the {tables} table", "the {tables} tables", tables.length, {
        tables: listed(tables.map(String)),
      })
    : "";

/** What a seat at a mixed table is to do. @param {Seat} seat */
function ownGame(seat) {
  const simplifies = formOf(seat.variant).layout === "stacked";
  return simplifies ? _("In lowest terms") : tablesInWords(seat) || seat.variant.name;
}
