/** Cards for the demonstrations, which are no games and keep no records. */

import { make } from "../dom.js";

export const RANKS = Array.from({ length: 13 }, (_, n) => n + 1);

/** @template T @param {T[]} things */
export function shuffled(things) {
  const order = [...things];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** @param {number} rank @param {string} kind */
export function card(rank, kind = "") {
  return make("playing-card", {
    card: `${"A23456789TJQK"[rank - 1]}S`,
    look: "counting",
    class: kind,
  });
}
