/** A win in a few lines, to send to a friend. It names no card and no move. */

import { writeTime } from "../clock.js";
import { streakText } from "../daily.js";
import { writeDay } from "../dates.js";
import { find } from "../dom.js";
import { _, ngettext } from "../language.js";
import { settings } from "../settings.js";
import { linkTo } from "./address.js";

/** @import {CoachResult, Win} from "tallydeck/api" */
/** @import {Table} from "./types.js" */

/** @param {number} moves */
export const movesText = (moves) => ngettext("{count} move", "{count} moves", moves);

/** @param {(string | false | null | undefined)[]} parts @param {string} between */
const joined = (parts, between = " · ") => parts.filter(Boolean).join(between);

/** @param {Table} table */
function nameOfDeal({ daily, number }) {
  if (daily) return writeDay(daily, { dateStyle: "long" });
  return number !== null && _("Deal {number}", { number: `${number}` });
}

/** @param {CoachResult} coach */
function coachText({ won, moves }) {
  return won
    ? joined([_("The coach won"), settings.score && movesText(moves)])
    : _("The coach did not win");
}

/** @param {Table} table @param {Win} win @param {CoachResult} [coach] If it has finished. */
export function resultText(table, { helped, moves, seconds, daily }, coach) {
  const mine = joined([
    helped ? _("Won with help") : _("Won without help"),
    settings.score && movesText(moves),
    settings.clock && writeTime(seconds),
  ]);
  const lines = [
    joined(["Tallydeck", find("h1").textContent, nameOfDeal(table)]),
    `👑 ${mine}`,
    coach && `🤖 ${coachText(coach)}`,
    daily?.on_time && daily.streak > 1 && `📅 ${streakText(daily.streak)}`,
    linkTo({ ...table, guided: false }),
  ];
  return joined(lines, "\n");
}
