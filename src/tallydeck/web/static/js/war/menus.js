/** What stands around the seats: the heading, progress, the caller's line and the menu. */

import { actionButton, avatar, find, findAll, icon, make } from "../dom.js";
import { _ } from "../language.js";
import { announce } from "../messages.js";
import { setLink } from "../root.js";
import { household, settings } from "../settings.js";
import { formOf } from "./forms.js";
import { tablesInWords } from "./seats.js";
import { asked, question, worked } from "./typeset.js";

/** @import {Showdown, Table} from "./types.js" */

/** @type {Record<string, string>} */
const WINS = {
  greatest: _("High wins"),
  least: _("Low wins"),
  "nearest-zero": _("Nearest 0 wins"),
};

/** @param {Table} table */
export function drawMenus(table) {
  const { mine, mixed, seats, view } = table;
  const { variant } = seats[(mine[0] ?? 1) - 1];
  const title = mixed && mine.length !== 1 ? _("Mixed table") : variant.name;
  const over = view.phase === "over";
  find("h1").textContent = title;
  document.title = `${title} · Tallydeck`;
  find("#subtitle").textContent = subtitleOf(table);
  find("#clock").hidden = !settings.clock;
  setLink(find("#rules"), `/learn/war/${variant.id}`);
  setLink(find("#statistics"), statisticsOf(table));
  if (!over) find("#after").hidden = true;
  find("#full").hidden = over || !table.full;
  find("#pads").hidden = over || table.full;
  find("[data-do=stop]").hidden = over;
  find("[data-do=leave]").hidden = over || table.full || !table.shared || !table.mine.length;
  for (const button of findAll("[data-do=rematch] span")) {
    button.textContent = table.rematch ? _("Join the rematch") : _("Rematch");
  }
  find("[data-do=play-on]").hidden = !view.can_play_on || table.full;
  find("#moved-on").textContent = table.rematch ? _("A new game is waiting for you.") : "";
  find("#moved-on").hidden = !table.rematch;
  drawProgress(table);
  const people = view.seats.filter((p) => p.status === "in" && table.mine.includes(p.seat));
  find("#concede").replaceChildren(
    ...(over || table.full ? [] : people).map(({ seat }) => {
      const { name } = table.seats[seat - 1];
      const label = _("{name} concedes", { name });
      return actionButton("concede", { "data-seat": `${seat}` }, icon("flag"), label);
    }),
  );
}

/** Of the present player if they sit here, or else of the first who does. @param {Table} table */
function statisticsOf({ mine, seats }) {
  const seated = mine.flatMap((seat) => seats[seat - 1].profile ?? []);
  const player = seated.find((id) => id === household.present.id) ?? seated[0];
  return player ? `/statistics?${new URLSearchParams({ player })}` : "/statistics";
}

/** @param {Table} table */
function subtitleOf({ highest, mine, mixed, practice, seats, view }) {
  const tables = new Set(mine.map((seat) => tablesInWords(seats[seat - 1])));
  const counts = { number: view.skirmish, total: view.skirmishes ?? 0, highest };
  const stage = view.skirmishes
    ? _("Skirmish {number} of {total}", counts)
    : _("Skirmish {number} · play on", counts);
  const parts = [
    view.phase === "over" ? _("Finished") : stage,
    tables.size === 1 && [...tables][0],
    practice && _("practice deck"),
    highest !== 10 && !mixed && _("up to {highest}", counts),
  ];
  return parts.filter(Boolean).join(" · ");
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
export function callTurn({ full, pointing, seats, variant, view }) {
  if (view.phase === "over" || full) return call("");
  const wins = view.call ? WINS[view.call] : "";
  if (view.phase === "compare" || view.phase === "call") {
    const { name, picture } = seats[view.to_act[0] - 1];
    const task =
      view.phase === "call"
        ? _("{name} calls what wins", { name })
        : _("{name} picks the winner", { name });
    return call("", avatar(picture), task, wins && `: ${wins.toLowerCase()}`);
  }
  if (view.battles) return call("battle", icon("swords"), [_("Battle!"), wins].join(" ").trim());
  if (wins) return call("tie", wins);
  if (pointing) return call("", icon("point"), _("Point at the winner"));
  if (seats.every((seat) => formOf(seat.variant).layout === "equation"))
    return call("", _("Name the hidden card"));
  if (formOf(variant).answer !== "build") return call("", _("Work out your hand"));
  return call(
    "",
    variant.goal === "greatest" ? _("Make the most you can") : _("Get as near to 0 as you can"),
  );
}

/** @param {Table} table @param {Showdown} showdown */
export function callResult({ seats }, { result, best, cards }) {
  if (result === "battle") return call("battle", icon("swords"), _("A tie! Battle!"));
  if (result === "centre")
    return call("tie", best.length ? _("A tie! To the centre") : _("Nobody! To the centre"));
  const { name, picture } = seats[best[0] - 1];
  return call("taken", avatar(picture), _("{name} takes {cards}", { name, cards }));
}

/** Read out the hands, for a screen reader. @param {Table} table */
export function announceHands({ seats, view }) {
  const hands = view.seats
    .filter(({ hand }) => hand.cards.length)
    .map(({ seat, hand }) => {
      const { variant } = seats[seat - 1];
      const open = formOf(variant).gap
        ? asked(variant, hand, make("span"))
        : [question(variant, hand)];
      const shown = hand.value ? worked(variant, hand) : open;
      const words = make("p", {}, ...shown).textContent || hand.numbers.join(", ");
      return `${seats[seat - 1].name}: ${words}.`;
    });
  announce(hands.join(" "));
}
