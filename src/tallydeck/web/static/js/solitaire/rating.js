/** Having the coach rate the games that have ended, one at a time and in the background. */

import { onceWarm, Refusal, request } from "../api.js";
import { sleep } from "../dom.js";

/** @import {RatingDone} from "tallydeck/api" */
/** @import {Table} from "./types.js" */

const PAUSE_MS = 4000;

/** The last request about each table, and the version that it was for.
 * @type {Map<string, {version: number, reply: Promise<RatingDone | null>}>} */
const asked = new Map();
/** The table at which the player has last moved. @type {string | undefined} */
let playedAt;
/** @type {string | undefined} */
let openedAt;
let isBehind = false;
let isCatchingUp = false;

/** A refusal is not the player's concern: the game stays unrated, and is tried at the next visit.
 * @param {{table?: string, catch_up?: boolean}} wanted @returns {Promise<RatingDone | null>} */
export async function rate(wanted) {
  const ask = () => request("POST", "/api/ratings", wanted);
  try {
    return await onceWarm(
      ask,
      () => true,
      () => {},
    );
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {Table} table */
function canBeRated({ guided }) {
  const isLesson = document.body.classList.contains("in-lesson");
  return !guided && !isLesson && !!document.querySelector("#board[data-coached]");
}

/** @param {Table} table */
function rateTable({ id, version }) {
  const last = asked.get(id);
  if (last?.version === version) return last.reply;
  // A second request for one game would cancel the work on the first.
  const reply = Promise.resolve(last?.reply).then(() => rate({ table: id }));
  asked.set(id, { version, reply });
  return reply;
}

async function catchUp() {
  isBehind = true;
  if (isCatchingUp) return;
  isCatchingUp = true;
  while (isBehind) {
    await sleep(PAUSE_MS);
    await Promise.all([...asked.values()].map(({ reply }) => reply));
    if (document.hidden) continue;
    isBehind = false;
    if ((await rate({ catch_up: true }))?.rated) isBehind = true;
  }
  isCatchingUp = false;
}

/** Called when a table is opened, and after each command. @param {Table} table */
export function rateEndedGames(table) {
  if (!canBeRated(table)) return;
  if (table.outcome !== "playing" || table.stuck) rateTable(table);
  // An earlier game counts as left once the player has moved in this one.
  if (openedAt !== table.id) [openedAt, playedAt] = [table.id, undefined];
  else if (playedAt === table.id || !table.moves) return;
  else playedAt = table.id;
  catchUp();
}

/** The figure for a game that has ended, once the coach has rated it. It is null if there is none.
 * @param {Table} table @returns {Promise<{label: string, value: string} | null>} */
export async function skillOf(table) {
  return (canBeRated(table) && (await rateTable(table))?.skill) || null;
}
