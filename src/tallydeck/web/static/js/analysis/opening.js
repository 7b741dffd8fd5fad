/** Putting on the board what its address names. */

import { reasonOf, request } from "../api.js";
import { inAddress } from "./address.js";
import { Study } from "./study.js";

/** @import {OpenBoard} from "tallydeck/api" */

const STARTS = ["table", "deal", "cards", "position"];

/** With no game in the address, or a bad one, it is deal 1, and `refusal` says why or is empty.
 * @param {OpenBoard["game"]} game @returns {Promise<{study: Study, refusal?: string}>} */
export async function firstStudy(game) {
  const query = inAddress();
  const open = (/** @type {Omit<OpenBoard, "game">} */ asked) =>
    request("POST", "/api/analysis", { game, ...asked });
  const standIn = async () => new Study(await open({ text: "1" }));
  if (!STARTS.some((name) => query.has(name))) return { study: await standIn(), refusal: "" };
  try {
    const table = query.get("table");
    const study = new Study(await open(table ? { table } : { text: `/${game}/analysis?${query}` }));
    await restore(study, query);
    return { study };
  } catch (error) {
    return { study: await standIn(), refusal: reasonOf(error) };
  }
}

/** The tried line, unless the game has since gone another way, and the place.
 * @param {Study} study @param {URLSearchParams} query */
async function restore(study, query) {
  const placeOf = (/** @type {string} */ name) =>
    Number.parseInt(query.get(name) ?? "", 10) - study.opened.skipped;
  const [from, place, moves] = [placeOf("from"), placeOf("move"), query.get("try")];
  if (moves && study.main[from]) {
    const { game, options, position } = study.request([study.main[from]]);
    const text = `/${game}/analysis?${new URLSearchParams({ position, moves })}`;
    const tried = await request("POST", "/api/analysis", { game, options, text }).catch(() => null);
    study.goTo(from);
    if (tried && tried.points.length > 1) study.leave(tried.points.slice(1), "player");
  }
  if (Number.isInteger(place)) study.goTo(place);
}
