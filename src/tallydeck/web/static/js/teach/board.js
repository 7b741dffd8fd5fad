/** A teacher's class as the server has it, kept fresh, and the changes sent to it. */

import { Refusal, reasonOf, request } from "../api.js";
import { find, sleep } from "../dom.js";
import { say } from "../messages.js";

/**
 * @typedef {{pictures: boolean, extra: boolean, highest: number, apart: string[]}} Aids
 * @typedef {{id: string, name: string, label: string, identifier: string | null, aids: Aids,
 *   status: string, partners: string[], asked: number, right: number, mistake: string | null,
 *   solitaire: {won: boolean, home: number, moves: number, helped: boolean, lost: boolean} | null,
 *   signed_in_at: number, sign_ins: SignIn[]}} Pupil
 * @typedef {{at: number, asked: number, solitaires: number}} SignIn
 * @typedef {{game: string, options: Record<string, any>, highest: number, practice: boolean,
 *   pictures: boolean, pairing: string}} Plan
 * @typedef {{stage: string, paused: boolean, locked: boolean, games: number}} Lesson
 * @typedef {{id: string, name: string, room: string, code: string, kept: boolean,
 *   passwords: boolean, keep_days: number, plan: Plan, in_play: Plan, lesson: Lesson,
 *   pupils: Pupil[], total: number, cards_home: number, unreached: boolean}} Board
 * @typedef {import("../war/types.js").Variant & {practised: boolean}} Variant
 */

const REFRESH_MS = 3000;
/** @type {{id: string, variants: Record<string, Variant>, solitaires: Record<string, string>}} */
export const { id, variants, solitaires } = JSON.parse(find("#class-data").textContent ?? "");
export const path = `/api/classes/${id}`;
/** @type {Board} */
export let board = await request("GET", path);
/** @type {(() => void)[]} */
const watchers = [];
let changes = 0;

/** @param {() => void} draw Called now, and after each change. */
export function watchBoard(draw) {
  watchers.push(draw);
  draw();
}

/** @param {Board} next */
function take(next) {
  if (JSON.stringify(next) === JSON.stringify(board)) return;
  board = next;
  for (const draw of watchers) draw();
}

/** @param {string} method @param {string} below @param {object} [body] */
export async function change(method, below, body) {
  const next = await request(method, path + below, body);
  changes++;
  take(next);
}

/** @param {unknown} error */
export const complain = (error) => say(reasonOf(error));

/** @param {string} name */
export const signal = (name) => change("POST", "/signals", { signal: name });

/** Play the lesson's game on this screen, for the whole class to see. @param {boolean} demonstration */
export async function project(demonstration) {
  const { game, table } = await request("POST", `${path}/projections`, { demonstration });
  location.assign(`/${game}?${new URLSearchParams({ table, class: id })}`);
}

/** @param {Plan} plan */
export function nameOf({ game, options }) {
  return game === "war" ? variants[options.variant ?? "basic"].name : solitaires[game];
}

export async function keepFresh() {
  for (;;) {
    await sleep(REFRESH_MS);
    const before = changes;
    try {
      const next = await request("GET", path);
      if (changes === before) take(next);
    } catch (error) {
      if (error instanceof Refusal && error.code === "not_found") return location.assign("/teach");
      complain(error);
    }
  }
}
