/** Who took how many cards. That is luck, so the end of a game tells it last, and quietly. */

import { avatar, icon, make } from "../dom.js";
import { _, listed, ngettext } from "../language.js";

/** @import {Table} from "./types.js" */

/** @param {Table} table */
export function tookMost({ seats, view }) {
  const names = listed(view.winners.map((seat) => seats[seat - 1].name));
  const left = view.seats.filter((player) => player.status !== "conceded");
  if (left.length === 1) return _("{names} stayed to the end.", { names });
  return ngettext(
    "{names} took the most cards.",
    "{names} share the most cards.",
    view.winners.length,
    { names },
  );
}

/** @param {Table} table */
export function countOf(table) {
  const { seats, view } = table;
  const rows = view.seats.map(({ seat, status, tally }) => {
    const { name, picture } = seats[seat - 1];
    const cards =
      status === "conceded" ? _("conceded") : ngettext("{count} card", "{count} cards", tally);
    const crown = view.winners.includes(seat) ? icon("crown") : "";
    const whose = make("span", { class: "unseen" }, `${name}: `);
    return make("li", { title: name }, avatar(picture), whose, make("strong", {}, cards), crown);
  });
  return [
    make("p", { id: "took-most" }, view.winners.length ? tookMost(table) : ""),
    make("ul", { class: "bare-list" }, ...rows),
    make("p", { id: "nobodys" }, nobodysCards(view)),
  ];
}

/** With the players' counts, these make up all the cards dealt. @param {Table["view"]} view */
function nobodysCards({ gone, centre, unplayed }) {
  const kinds = [
    gone && ngettext("{count} conceded card", "{count} conceded cards", gone),
    centre && ngettext("{count} unclaimed card", "{count} unclaimed cards", centre),
    unplayed && ngettext("{count} card never played", "{count} cards never played", unplayed),
  ].flatMap((kind) => kind || []);
  return kinds.length ? _("Nobody’s: {cards}.", { cards: listed(kinds) }) : "";
}
