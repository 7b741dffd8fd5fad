/** The coach's live chances and plan at a table. They mark the game as helped. */

import { onceWarm, reasonOf, request } from "../api.js";
import { findAll } from "../dom.js";
import { say } from "../messages.js";
import { settings } from "../settings.js";

/** @import {Session} from "./session.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Table} from "./types.js" */

export class Coach {
  /** The table that the live chances were last asked for. @type {Table | undefined} */
  #asked;
  #session;
  #stage;

  /** @param {Session} session @param {Stage} stage */
  constructor(session, stage) {
    this.#session = session;
    this.#stage = stage;
  }

  /** Keep the chances and the plan up to date, in a game whose settings offer them. */
  async follow() {
    const { table, busy } = this.#session;
    const isOffered = findAll("#chances-switch").length && table.outcome === "playing";
    if (!settings.chances || !isOffered || busy || table === this.#asked) return;
    this.#asked = table;
    if (!table.hinted) return this.#session.admit("coach");
    const wanted = () => settings.chances && this.#session.table === table;
    try {
      const ask = () => request("GET", `/api/solitaires/${table.id}/advice`);
      const advice = await onceWarm(ask, wanted, say);
      if (!wanted()) return;
      this.#stage.odds = { table, advice };
      this.#stage.draw();
    } catch (error) {
      if (wanted()) say(reasonOf(error));
    }
  }
}
