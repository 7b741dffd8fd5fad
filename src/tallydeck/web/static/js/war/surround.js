/** What stands around the seats: the heading, progress, the caller's line, the menu and the end. */

import { avatar, counted, find, findAll, icon, make } from "../dom.js";
import { announce } from "../messages.js";
import { settings } from "../settings.js";
import { question, worked } from "./typeset.js";

/** @import {Showdown, Table} from "./types.js" */

/** @type {Record<string, string>} */
const WINS = { greatest: "High wins", least: "Low wins", "nearest-zero": "Nearest 0 wins" };

/** @param {Table} table */
export function drawSurround(table) {
  const { variant, view } = table;
  const over = view.phase === "over";
  find("h1").textContent = variant.name;
  document.title = `${variant.name} · Tallydeck`;
  const total = view.skirmishes ? ` of ${view.skirmishes}` : " · play on";
  const deck =
    (table.practice ? " · practice deck" : "") +
    (table.highest < 10 ? ` · up to ${table.highest}` : "");
  find("#subtitle").textContent = (over ? "Finished" : `Skirmish ${view.skirmish}${total}`) + deck;
  find("#clock").hidden = !settings.clock;
  find("#rules").setAttribute("href", `/learn/war/${variant.id}`);
  find("#after").hidden = !over;
  find("#pads").hidden = over;
  find("[data-do=stop]").hidden = over;
  find("[data-do=leave]").hidden = over || !table.shared || !table.mine.length;
  for (const button of findAll("[data-do=rematch] span")) {
    button.textContent = table.rematch ? "Join the rematch" : "Rematch";
  }
  drawProgress(table);
  const people = view.seats.filter((p) => p.status === "in" && table.mine.includes(p.seat));
  find("#concede").replaceChildren(
    ...(over ? [] : people).map(({ seat }) => {
      const attributes = { type: "button", "data-do": "concede", "data-seat": String(seat) };
      return make("button", attributes, icon("flag"), `${table.seats[seat - 1].name} concedes`);
    }),
  );
}

/** Skirmishes played; or, with no fixed end, each seat's share of the cards. @param {Table} table */
function drawProgress({ seats, view }) {
  const done = view.phase === "over" ? view.skirmish : view.skirmish - 1;
  const parts = view.skirmishes
    ? Array.from({ length: Math.max(view.skirmish, view.skirmishes) }, (_, n) =>
        make("i", { class: n < done ? "done" : n === done ? "now" : "" }),
      )
    : view.seats.map((player) => {
        const share = make("i", { class: `share tint-${seats[player.seat - 1].picture}` });
        share.style.flexGrow = String(player.tally);
        return share;
      });
  find("#progress").replaceChildren(...parts);
}

/** @param {string} mood @param {...(Node | string)} words */
function call(mood, ...words) {
  find("#call").className = mood;
  find("#call").replaceChildren(...words);
}

/** Say what the table is waiting for. @param {Table} table */
export function callTurn({ pointing, seats, variant, view }) {
  if (view.phase === "over") return call("");
  const wins = view.call ? WINS[view.call] : "";
  if (view.phase === "compare" || view.phase === "call") {
    const { name, picture } = seats[view.to_act[0] - 1];
    const task = view.phase === "call" ? "calls what wins" : "picks the winner";
    return call("", avatar(picture), `${name} ${task}`, wins && `: ${wins.toLowerCase()}`);
  }
  if (view.battles) return call("battle", icon("swords"), `Battle! ${wins}`.trim());
  if (wins) return call("tie", wins);
  if (pointing) return call("", icon("point"), "Point at the winner");
  if (variant.form !== "wild") return call("", "Work out your hand");
  return call(
    "",
    variant.goal === "greatest" ? "Make the most you can" : "Get as near to 0 as you can",
  );
}

/** @param {Table} table @param {Showdown} showdown */
export function callResult({ seats }, { result, best, cards }) {
  if (result === "battle") return call("battle", icon("swords"), "A tie! Battle!");
  if (result === "centre")
    return call("tie", `${best.length ? "A tie!" : "Nobody!"} To the centre`);
  const { name, picture } = seats[best[0] - 1];
  return call("taken", avatar(picture), `${name} takes ${cards}`);
}

/** Read out the hands, for a screen reader. @param {Table} table */
export function announceHands({ seats, variant, view }) {
  const hands = view.seats
    .filter(({ hand }) => hand.cards.length)
    .map(({ seat, hand }) => {
      const shown = hand.value ? worked(variant, hand) : [question(variant, hand)];
      const words = make("p", {}, ...shown).textContent || hand.numbers.join(", ");
      return `${seats[seat - 1].name}: ${words}.`;
    });
  announce(hands.join(" "));
}

/** Fill in the dialog for the end of a game. @param {Table} table */
export function prepareEnding({ seats, view }) {
  const winners = view.winners.map((seat) => seats[seat - 1]);
  const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => seat.name));
  find("#ended h2").textContent = `${names} ${winners.length > 1 ? "share the win" : "wins"}!`;
  find("#winners").replaceChildren(...winners.map((seat) => avatar(seat.picture)));
  const most = Math.max(1, ...view.seats.map((player) => player.tally));
  const rows = view.seats.map((player) => {
    const { name, picture, computer } = seats[player.seat - 1];
    const bar = make("i");
    bar.style.width = `${(100 * player.tally) / most}%`;
    const tries = `${player.right_first} of ${player.asked} right first time`;
    return make(
      "li",
      { class: `tint-${picture}` },
      avatar(picture),
      make(
        "span",
        {},
        make("b", {}, name),
        make("small", {}, computer || !player.asked ? "" : tries),
      ),
      make("strong", {}, player.status === "conceded" ? "conceded" : counted(player.tally, "card")),
      bar,
    );
  });
  find("#ended ul").replaceChildren(...rows);
  find("[data-do=play-on]").hidden = !view.can_play_on;
}
