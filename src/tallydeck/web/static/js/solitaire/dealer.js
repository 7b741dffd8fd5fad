/** Getting a game from the server. A winnable deal has to wait until the solver has warmed up. */

import { isWarmingUp, onceWarm, reasonOf, request } from "../api.js";
import { dialog, find } from "../dom.js";
import { _ } from "../language.js";
import { announce, hush, say } from "../messages.js";
import { wishInAddress } from "./address.js";

/** @import {Preference, Table} from "./types.js" */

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

/** The wish that is being dealt. @type {object | undefined} */
let awaited;

/** Deal, unless the player goes on with their game, or asks for another, while the solver warms up.
 * To ask again for what is on its way changes nothing.
 * @param {object} wish @param {() => Table} current @param {(table: Table) => void} begin */
export async function deal(wish, current, begin) {
  if (JSON.stringify(wish) === JSON.stringify(awaited)) return;
  awaited = wish;
  const before = current();
  const wanted = () =>
    awaited === wish && current().id === before.id && current().moves === before.moves;
  find("#new [role=alert]").textContent = "";
  try {
    const table = await onceWarm(() => open(wish), wanted, tell);
    if (awaited !== wish) return;
    hush();
    begin(table);
    announce(_("A new game is dealt."));
  } catch (error) {
    if (awaited === wish) tell(reasonOf(error));
  } finally {
    if (awaited === wish) awaited = undefined;
  }
}

/** The form's alert lies at its foot, which a small screen does not show. @param {string} text */
function tell(text) {
  const alert = find("#new [role=alert]");
  if (!dialog("new").open) say(text);
  if (alert.textContent === text) return;
  alert.textContent = text;
  alert.scrollIntoView({ block: "center" });
}

/** Another game like this one. @param {Table} table @param {Preference} preference */
export function sameAgain({ options, timed }, preference) {
  return { options, timed, ...preference };
}
