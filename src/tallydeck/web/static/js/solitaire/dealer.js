/** Getting a game from the server. A winnable deal has to wait until the solver has warmed up. */

import { isWarmingUp, onceWarm, reasonOf, request } from "../api.js";
import { find } from "../dom.js";
import { _ } from "../language.js";
import { announce, hush, say } from "../messages.js";
import { changeSettings } from "../settings.js";
import { wishInAddress } from "./address.js";

/** @import {Game, Table} from "./types.js" */

/** Long enough for a solver that has only to be loaded, and not compiled. */
const PATIENCE_MS = 4000;

/** @param {object} wish @returns {Promise<Table>} */
const open = (wish) =>
  request("POST", "/api/solitaires", { game: find("#board").dataset.game, ...wish });

/** The game that the address asks for; or another, with what is `owed` once the solver is ready.
 * @returns {Promise<{table: Table, owed?: object}>} */
export async function firstGame() {
  const wish = wishInAddress();
  const named = new URLSearchParams(location.search).get("table");
  try {
    if (named)
      return { table: await request("GET", `/api/solitaires/${encodeURIComponent(named)}`) };
    const patient = () => performance.now() < PATIENCE_MS;
    const table = await onceWarm(() => open(wish), patient, say);
    hush();
    return { table };
  } catch (error) {
    if (!isWarmingUp(error))
      say([_("That link does not name a deal."), reasonOf(error)].join(" "), "lasting");
    const table = await open({ resume: true, winnable: false });
    return { table, owed: isWarmingUp(error) && wish.daily ? wish : undefined };
  }
}

/** Deal, unless the player goes on with their game while the solver warms up.
 * @param {object} wish @param {() => Table} current @param {(table: Table) => void} begin */
export async function deal(wish, current, begin) {
  const before = current();
  const tell = (/** @type {string} */ text) => {
    find("#new [role=alert]").textContent = text;
    say(text);
  };
  try {
    const table = await onceWarm(
      () => open(wish),
      () => current().id === before.id && current().moves === before.moves,
      tell,
    );
    begin(table);
    hush();
    announce(_("A new game is dealt."));
  } catch (error) {
    tell(reasonOf(error));
  }
}

/** Another game like this one. @param {Table} table */
export function sameAgain({ options, timed, winnable, grade }) {
  return { options, timed, winnable, grade };
}

/** What the form for a new game asks for. @param {Game} game @param {FormData} form */
export function wishInForm(game, form) {
  const timed = form.get("scoring") === "timed";
  if (timed) changeSettings({ clock: true });
  const typed = String(form.get("deal")).trim();
  const winnable = form.has("winnable");
  return {
    options: game.readOptions(form),
    timed,
    winnable,
    grade: (winnable && Number(form.get("grade"))) || null,
    ...(/^\d{1,15}$/.test(typed) ? { number: typed } : { cards: typed || null }),
  };
}
