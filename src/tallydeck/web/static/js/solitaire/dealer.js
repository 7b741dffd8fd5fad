/** Getting a game from the server. Under unusual rules, a winnable deal waits for the solver. */

import { isWarmingUp, onceSaved, onceWarm, reasonOf, request } from "../api.js";
import { dialog, find } from "../dom.js";
import { _ } from "../language.js";
import { announce, hush, say } from "../messages.js";
import { dealInAddress, tableInAddress } from "./address.js";

/** @import {OpenSolitaire} from "tallydeck/api" */
/** @import {DealRequest, Preference, Table} from "./types.js" */

/** Long enough for a solver that has only to be loaded, and not compiled. */
const PATIENCE_MS = 4000;

const game = /** @type {OpenSolitaire["game"]} */ (find("#board").dataset.game);

/** @param {DealRequest} asked */
const open = (asked) => request("POST", "/api/solitaires", { game, ...asked });

/** The game that the address asks for; or another, with what is `owed` once the solver is ready.
 * @returns {Promise<{table: Table, owed?: DealRequest}>} */
export async function firstGame() {
  const asked = dealInAddress();
  const named = tableInAddress();
  try {
    if (named)
      return { table: await request("GET", `/api/solitaires/${encodeURIComponent(named)}`) };
    const patient = () => performance.now() < PATIENCE_MS;
    const table = await onceWarm(() => onceSaved(() => open(asked)), patient, say);
    hush();
    return { table };
  } catch (error) {
    if (!isWarmingUp(error))
      say([_("That link does not name a deal."), reasonOf(error)].join(" "), "lasting");
    const table = await open({ resume: true, winnable: false });
    return { table, owed: isWarmingUp(error) && asked.daily ? asked : undefined };
  }
}

/** The request that is being dealt. @type {DealRequest | undefined} */
let awaited;

/** Deal, unless the player goes on with their game, or asks for another, while the solver warms up.
 * To ask again for what is on its way changes nothing.
 * @param {DealRequest} asked @param {() => Table} current @param {(table: Table) => void} begin */
export async function deal(asked, current, begin) {
  if (JSON.stringify(asked) === JSON.stringify(awaited)) return;
  awaited = asked;
  const before = current();
  const wanted = () =>
    awaited === asked && current().id === before.id && current().moves === before.moves;
  find("#new [role=alert]").textContent = "";
  try {
    const table = await onceWarm(() => open(asked), wanted, tell);
    if (awaited !== asked) return;
    hush();
    begin(table);
    announce(_("A new game is dealt."));
  } catch (error) {
    if (awaited === asked) tell(reasonOf(error));
  } finally {
    if (awaited === asked) awaited = undefined;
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
