/** The seats and the middle of the table, and the cards that travel between them. */

import { cardBack, cardFace, cardName } from "../cards/art.js";
import { avatar, find, findAll, icon, make, wantsMotion } from "../dom.js";
import { _, ngettext } from "../language.js";
import { formOf } from "./forms.js";
import { worked } from "./typeset.js";

/** @import {Hand, Player, Seat, Showdown, Table, Variant} from "./types.js" */

/** In milliseconds: one card's flight, and how long after the first card the last may start. */
const CALM = { deal: 300, betweenDealt: 60, betweenLaid: 130, sweep: 380, sweepSpread: 120 };
const BRISK = { deal: 130, betweenDealt: 20, betweenLaid: 20, sweep: 130, sweepSpread: 20 };

export class Arena {
  element = find("#seats");
  /** @type {HTMLElement[]} */
  #seats = [];
  #tableId = "";
  #round = 0;
  #pace;

  /** A brisk table leaves no time to read a rival's sum, so it stays up through the next question. */
  constructor({ brisk = false } = {}) {
    this.#pace = brisk ? BRISK : CALM;
  }

  /** @param {Table} table */
  show(table) {
    const { view } = table;
    if (table.id !== this.#tableId) this.#makeSeats(table);
    // In Trumps a round begins before its cards are turned up.
    const round = view.round - (["call", "choose"].includes(view.phase) ? 0.5 : 0);
    const dealing = round !== this.#round || view.phase === "over";
    this.#round = round;
    const own = seatWithTheRoom(table);
    for (const player of view.seats) {
      const seat = this.#seats[player.seat - 1];
      seat.classList.remove("best", "beaten");
      seat.classList.toggle("due", view.to_act.includes(player.seat));
      seat.classList.toggle("left", player.status !== "in");
      const rival = own > 0 && player.seat !== own;
      seat.classList.toggle("own", player.seat === own);
      seat.classList.toggle("rival", rival);
      drawWho(seat, table, player.seat);
      drawCounts(seat, player);
      if (dealing) this.#deal(seat, table.variant, player);
      const last = view.last?.hands[player.seat - 1];
      const lingers = this.#pace === BRISK && rival && !player.hand.value;
      if (lingers && last?.value) drawLastWork(seat, table.variant, last);
      else drawWork(seat, table, player, player.hand);
    }
    this.element.dataset.phase = view.phase;
    drawPot(view);
  }

  /** Show every hand worked, and mark the best. @param {Table} table @param {Showdown} showdown */
  reveal(table, showdown) {
    for (const player of table.view.seats) {
      const seat = this.#seats[player.seat - 1];
      const best = showdown.best.includes(player.seat);
      seat.classList.remove("due");
      seat.classList.add(best ? "best" : "beaten");
      drawWork(seat, table, player, showdown.hands[player.seat - 1]);
      if (best) find(".work > div", seat).prepend(icon("crown", "icon crown"));
    }
  }

  /** Sweep the cards to the winner's prisoners, or into the middle. @param {Showdown} showdown */
  async sweep({ result, best }) {
    if (!wantsMotion()) return;
    const taken = result === "taken";
    const goal = taken ? find(".prisoners", this.#seats[best[0] - 1]) : find("#pot .heap");
    const cards = findAll(`.hand .turned, .laid .back${taken ? ", #pot .back" : ""}`);
    const flights = cards.map((card, n) =>
      card.animate([{}, { transform: toward(card, goal), opacity: 0.35 }], {
        duration: this.#pace.sweep,
        delay: (n * this.#pace.sweepSpread) / cards.length,
        easing: "cubic-bezier(.5, 0, .7, .5)",
        fill: "forwards",
      }),
    );
    await Promise.allSettled(flights.map((flight) => flight.finished));
    goal.animate({ scale: [1, 1.35, 1] }, 320);
  }

  /** @param {Table} table */
  #makeSeats(table) {
    this.#tableId = table.id;
    this.#round = 0;
    this.#seats = table.seats.map(seatElement);
    this.element.replaceChildren(...this.#seats);
    this.element.dataset.count = String(table.seats.length);
    this.element.classList.toggle("strip", table.seats.length === 2 && table.view.hand_size <= 2);
  }

  /** @param {HTMLElement} seat @param {Variant} variant @param {Player} player */
  #deal(seat, variant, { hand, down }) {
    const look = variant.signed ? "signed" : "war";
    const backs = Array.from({ length: down }, cardBack);
    const { layout, sign } = formOf(variant);
    const cards = (layout === "loose" ? hand.cards : inOrder(hand)).map((card) =>
      make(
        "div",
        { class: "turned", role: "img", "aria-label": cardName(card, look) },
        cardFace(card, look),
      ),
    );
    const joined = cards.flatMap((card, n) =>
      n && layout !== "loose" ? [make("span", { class: "sign" }, sign), card] : [card],
    );
    seat.style.setProperty("--count", `${cards.length}`);
    find(".cards", seat).replaceChildren(
      make("div", { class: "laid" }, ...backs),
      make("div", { class: `hand ${layout} of-${cards.length}` }, ...joined),
    );
    if (!wantsMotion()) return;
    [...backs, ...cards].forEach((card, n) => {
      const transform = `${toward(card, find(".deck", seat))} rotateY(90deg)`;
      card.animate([{ transform, opacity: 0 }, {}], {
        duration: this.#pace.deal,
        delay: n * (down ? this.#pace.betweenLaid : this.#pace.betweenDealt),
        easing: "cubic-bezier(.2, .8, .3, 1)",
        fill: "backwards",
      });
    });
  }
}

/** The one person at this screen, whose cards are drawn large; or 0, where every hand needs as much
 * room: when they are compared by eye, or are too many and too long for a strip.
 * @param {Table} table */
function seatWithTheRoom({ mine, seats, variant, view }) {
  const crowded = view.hand_size > 2 && seats.length > 2;
  return mine.length === 1 && formOf(variant).answer !== "point" && !crowded ? mine[0] : 0;
}

/** @param {HTMLElement} seat @param {Table} table @param {number} number */
function drawWho(seat, { mine, seats, shared }, number) {
  const { name, picture, computer, away } = seats[number - 1];
  const badge = computer || away ? [icon("robot", "icon badge")] : [];
  const you = shared && mine.length === 1 && mine[0] === number;
  find(".who", seat).replaceChildren(avatar(picture), ...badge);
  find("h2", seat).textContent = you ? _("{name} (you)", { name }) : name;
  seat.ariaLabel = away ? _("{name}, played by the computer", { name }) : name;
}

/** @param {Seat} seat @param {number} index */
function seatElement({ picture }, index) {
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
      pile("prisoners", "star"),
    ),
    make("div", { class: "cards" }),
    make("div", { class: "work" }),
  );
}

/** @param {HTMLElement} seat @param {Player} player */
function drawCounts(seat, { deck, prisoners }) {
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
function drawWork(seat, { seats, variant, view }, player, hand) {
  const { answer, layout } = formOf(variant);
  /** @type {(Node | string)[]} */
  let line = [];
  if (hand.value) line = worked(variant, hand);
  else if (player.status !== "in")
    line = [player.status === "out" ? _("Out of cards") : _("Conceded")];
  else if (hand.answered) line = [icon("check"), make("small", {}, _("Ready"))];
  else if (seats[player.seat - 1].vacant) line = [make("small", {}, _("Not here yet"))];
  else if (player.reshuffled) line = [icon("again"), make("small", {}, _("Reshuffled"))];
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
function drawLastWork(seat, variant, hand) {
  const line = [make("small", {}, _("Last hand")), " ", ...worked(variant, hand)];
  find(".work", seat).replaceChildren(make("div", { class: "last" }, ...line));
}

/** @param {Seat[]} seats @param {string} choice A seat's number, or `tie`. */
function wrongChoice(seats, choice) {
  const chosen = seats[Number(choice) - 1];
  return make("small", {}, chosen ? _("chose {name}", { name: chosen.name }) : _("called a tie"));
}

/** The middle of the table. In a battle, its count is all that the winner will take.
 * @param {Table["view"]} view */
function drawPot({ battles, centre, phase, seats, stake }) {
  const laid = battles ? seats.reduce((sum, p) => sum + p.down + p.hand.cards.length, 0) : 0;
  const count = centre + stake + laid;
  const label = phase === "over" ? _("unclaimed") : battles ? _("at stake") : _("in the centre");
  const pot = find("#pot");
  pot.classList.toggle("empty", count === 0);
  find(".heap", pot).replaceChildren(...Array.from({ length: Math.min(count, 4) }, cardBack));
  find("p", pot).replaceChildren(make("b", {}, String(count)), make("small", {}, ` ${label}`));
}

/** A hand's cards in the order in which its expression names them. @param {Hand} hand */
function inOrder({ cards, numbers, expression }) {
  return Number.parseInt(expression ?? "", 10) === numbers[0] ? cards : [...cards].reverse();
}

/** The transform that puts one element, shrunk, on another. @param {Element} from @param {Element} to */
function toward(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const dx = b.x + b.width / 2 - a.x - a.width / 2;
  const dy = b.y + b.height / 2 - a.y - a.height / 2;
  return `translate(${dx}px, ${dy}px) scale(${Math.min(1, 34 / a.height)})`;
}
