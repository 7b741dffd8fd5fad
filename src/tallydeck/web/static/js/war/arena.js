/** The seats and the middle of the table, and the cards that travel between them. */

import { cardBack } from "../cards/art.js";
import { find, findAll, icon, make, wantsMotion } from "../dom.js";
import { _ } from "../language.js";
import { seatCompanion } from "./companions.js";
import { formOf } from "./forms.js";
import { handElement, turnOver } from "./hands.js";
import { drawCounts, drawLastWork, drawWho, drawWork, seatElement } from "./seats.js";

/** @import {Hand, Player, Showdown, Table, Variant} from "./types.js" */

/** In milliseconds: one card's flight, and how long after the first card the last may start. */
const CALM = { deal: 300, betweenDealt: 60, betweenLaid: 130, sweep: 380, sweepSpread: 120 };
const BRISK = { deal: 130, betweenDealt: 20, betweenLaid: 20, sweep: 130, sweepSpread: 20 };

export class Arena {
  element = find("#seats");
  /** @type {HTMLElement[]} */
  #seats = [];
  /** As last shown. @type {Hand[]} */
  #hands = [];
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
      const { variant } = table.seats[player.seat - 1];
      if (dealing) this.#deal(seat, variant, player);
      else this.#follow(table, player.seat, player.hand);
      const last = view.last?.hands[player.seat - 1];
      const lingers = this.#pace === BRISK && rival && !player.hand.value;
      if (lingers && last?.value) drawLastWork(seat, variant, last);
      else drawWork(seat, table, player, player.hand);
    }
    this.#hands = view.seats.map((player) => player.hand);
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
      this.#follow(table, player.seat, showdown.hands[player.seat - 1]);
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

  /** Show what has become of a hand that is on the table. Strict rules mark it only with its value.
   * @param {Table} table @param {number} number @param {Hand} hand */
  #follow({ options, seats }, number, hand) {
    const seat = this.#seats[number - 1];
    const isMarked = (/** @type {Hand} */ { answered, value }) =>
      options.answers === "strict" ? !!value : answered;
    turnOver(seat, seats[number - 1].variant, hand, this.#pace.deal);
    if (hand.counts && isMarked(hand) && !isMarked(this.#hands[number - 1]))
      seat.dispatchEvent(new Event("right"));
  }

  /** @param {Table} table */
  #makeSeats(table) {
    this.#tableId = table.id;
    this.#round = 0;
    this.#seats = table.seats.map(seatElement);
    this.element.replaceChildren(...this.#seats);
    for (const seat of table.mine) seatCompanion(this.#seats[seat - 1], table.seats[seat - 1]);
    this.element.dataset.count = String(table.seats.length);
    this.element.classList.toggle("strip", table.seats.length === 2 && table.view.hand_size <= 2);
  }

  /** @param {HTMLElement} seat @param {Variant} variant @param {Player} player */
  #deal(seat, variant, { hand, down }) {
    const backs = Array.from({ length: down }, cardBack);
    find(".cards", seat).replaceChildren(
      make("div", { class: "laid" }, ...backs),
      handElement(variant, hand),
    );
    if (!wantsMotion()) return;
    [...backs, ...findAll(".turned", seat)].forEach((card, n) => {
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
function seatWithTheRoom({ mine, seats, view }) {
  const byEye = formOf(seats[0].variant).answer === "point";
  const crowded = view.hand_size > 2 && seats.length > 2;
  return mine.length === 1 && !byEye && !crowded ? mine[0] : 0;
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

/** The transform that puts one element, shrunk, on another. @param {Element} from @param {Element} to */
function toward(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const dx = b.x + b.width / 2 - a.x - a.width / 2;
  const dy = b.y + b.height / 2 - a.y - a.height / 2;
  return `translate(${dx}px, ${dy}px) scale(${Math.min(1, 34 / a.height)})`;
}
