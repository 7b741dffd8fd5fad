/** Which seats the computer plays. */

/** @import {Seat, Table} from "./types.js" */

/** @param {Seat} seat */
export const isComputer = (seat) => !!seat.computer || seat.away;

/** A screen whose own players are all away leaves the pace to the others. @param {Table} table */
export function computersAreDue({ mine, seats, view }) {
  const watching = !mine.length || mine.some((seat) => !seats[seat - 1].away);
  return watching && view.to_act.some((seat) => isComputer(seats[seat - 1]));
}
