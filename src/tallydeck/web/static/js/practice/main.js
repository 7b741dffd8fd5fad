/** Today's practice: asks for each leg in turn, and plays it briskly. */

import { commandId, complain, onceSaved, Refusal, reasonOf, request } from "../api.js";
import { find, sleep } from "../dom.js";
import { say } from "../messages.js";
import { leaveFor } from "../root.js";
import { household, keepTimeZone } from "../settings.js";
import { Arena } from "../war/arena.js";
import { fitTable } from "../war/fit.js";
import { formOf } from "../war/forms.js";
import { announceHands, callResult, callTurn } from "../war/menus.js";
import { narrator } from "../war/narrator.js";
import { hurry, inTurn, pause } from "../war/pacing.js";
import { Pads } from "../war/pads.js";
import { callNextLeg, drawHeading } from "./heading.js";
import { askYear, introduce, showWork } from "./sheets.js";

/** @import {LegAtTable, Practice} from "tallydeck/api" */
/** @import {Table} from "../war/types.js" */

/** Pauses, in milliseconds. A tap on the table or any key cuts one short. */
const PAUSE = { result: 450, tie: 1000, pointing: 700, betweenLegs: 1100 };
const UNTIL_SAVED_MS = 2000;
/** Refusals which mean that another tab or device has played on. */
const BEHIND = ["out_of_date", "not_your_turn", "game_over", "not_found"];
const COMPUTER = 2;

const arena = new Arena({ brisk: true });
const pads = new Pads(send, (typed) => !(leg.unfinished_numbers?.includes(typed) ?? true));
/** @type {Practice} */
let practice;
/** @type {LegAtTable} */
let leg;
/** @type {Table} */
let table;

const ask = () =>
  onceSaved(() => request("POST", `/api/profiles/${household.present.id}/practice`));

/** Show whatever comes next in the day. A game that differs from the last is introduced. */
async function goOn() {
  let next = await ask();
  if (!next.leg && !next.work) {
    await askYear();
    next = await ask();
  }
  const before = practice;
  practice = next;
  drawHeading(practice, practice.leg?.table);
  if (practice.work) return showWork(practice.work, !!before);
  if (!practice.leg) return;
  leg = practice.leg;
  if (leg.game.variant.id !== table?.variant.id || before.is_placing !== practice.is_placing)
    await introduce(practice, leg, before);
  else if (leg.table.id !== table.id) {
    callNextLeg(practice);
    await pause(PAUSE.betweenLegs);
  }
  show(leg.table);
}

/** Send a move for the round now showing, and give back any refusal.
 * @param {number} seat @param {string} action @param {number} [firstKeyMs]
 * @returns {Promise<string | null>} */
function send(seat, action, firstKeyMs) {
  const { id, view } = table;
  return inTurn(async () => {
    if (table.id !== id || table.view.round !== view.round || practice.work) return null;
    const command = { id: commandId(), seat, round: view.round, action, first_key_ms: firstKeyMs };
    try {
      await present(await request("POST", `/api/wars/${id}/commands`, command));
    } catch (error) {
      if (!(error instanceof Refusal && BEHIND.includes(error.code))) return reasonOf(error);
      await goOn();
    }
    return null;
  });
}

/** Show how the round ended, if it has, and then what follows. @param {Table} next */
async function present(next) {
  const showdown = next.view.last;
  if (showdown?.round !== table.view.round) return show(next);
  const missed = table.view.seats[0].hand.misses > 0;
  pads.show(table, true);
  arena.reveal(table, showdown);
  callResult(table, showdown);
  fitTable();
  const ms = showdown.result === "taken" ? PAUSE.result : PAUSE.tie;
  await pause(ms + formOf(table.variant).readingMs, narrator.reveal(table, showdown));
  narrator.sweep();
  await arena.sweep(showdown);
  // A miss may cut a trial short.
  if (next.view.phase === "over" || (practice.is_placing && missed)) await goOn();
  else show(next);
}

/** @param {Table} next */
function show(next) {
  const stage = (/** @type {Table} */ { id, view }) => `${id} ${view.round} ${view.phase}`;
  const fresh = !table || stage(next) !== stage(table);
  table = next;
  drawHeading(practice, table);
  pads.show(table, false);
  arena.show(table);
  narrator.show(table);
  if (fresh) {
    callTurn(table);
    announceHands(table);
  }
  if (table.view.to_act.includes(COMPUTER)) letTheComputerAct();
  fitTable();
}

/** It answers while the child is thinking. Only its pointing is slow enough to watch. */
async function letTheComputerAct() {
  const waiting = table;
  if (table.view.phase === "compare") await pause(PAUSE.pointing);
  while (table === waiting) {
    const refusal = await send(1, "computers");
    if (!refusal) return;
    say(refusal);
    await sleep(UNTIL_SAVED_MS);
  }
}

arena.element.addEventListener("click", ({ target }) => {
  const seat = target instanceof Element && target.closest(".seat")?.getAttribute("data-seat");
  if (seat && pads.pointer) pads.pointer.press(seat);
  else hurry();
});
document.addEventListener("keydown", () => !find("#pads").querySelector("button") && hurry(), true);

const wanted = household.profiles.find(
  ({ id }) => id === new URLSearchParams(location.search).get("player"),
);
if (wanted && wanted.id !== household.present.id) {
  const chosen = request("PATCH", `/api/profiles/${wanted.id}`, { present: true });
  chosen.then(() => leaveFor("/practice"), complain);
} else {
  await keepTimeZone();
  inTurn(goOn).catch(complain);
}
