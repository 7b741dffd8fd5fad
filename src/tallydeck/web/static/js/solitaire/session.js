/** The game in progress. Input waits its turn here, so the page and the server always agree. */

import { commandId, Refusal, reasonOf, request } from "../api.js";
import { Clock } from "../clock.js";
import { depth, foresee } from "./plans.js";

/** @import {Piles, Plan, Shift, Spot, Table} from "./types.js" */

/**
 * A gesture is read against the table as it stands when its turn comes.
 * A dropped card meanwhile rests where it was dropped.
 * @typedef {{plan: (table: Table) => Plan, dropped?: {from: Spot, on: string}}} Gesture
 *
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(before: Table, action: string, shift?: Shift) => Promise<void>} answered
 * @property {(text: string, about?: Spot) => void} refused
 */

export class Session {
  /** What is picked up. @type {Spot | null} */
  selected = null;
  clock = new Clock();
  /** Settles when no gesture is waiting. */
  idle = Promise.resolve();
  /** @type {Gesture[]} */
  #waiting = [];
  /** @type {Shift | undefined} */
  #onItsWay;
  #busy = false;
  #listener;

  /** @param {Table} table @param {Listener} listener */
  constructor(table, listener) {
    this.table = table;
    this.#listener = listener;
  }

  get busy() {
    return this.#busy;
  }

  /** The piles with every move that is on its way already made. @returns {Piles} */
  get piles() {
    let { piles } = this.table.view;
    if (this.#onItsWay) piles = foresee(piles, this.#onItsWay);
    for (const { dropped } of this.#waiting) {
      if (!dropped?.from.card || !piles[dropped.from.pile].includes(dropped.from.card)) continue;
      const count = depth(piles, dropped.from);
      piles = foresee(piles, { source: dropped.from.pile, target: dropped.on, count });
    }
    return piles;
  }

  /** @param {Gesture} gesture */
  take(gesture) {
    this.#waiting.push(gesture);
    if (this.#busy) this.#listener.changed();
    else this.idle = this.#work();
  }

  /** Let the solver or the coach speak about this game, which marks it as helped.
   * @param {"solver" | "coach"} who */
  admit(who) {
    const admitted = who === "solver" ? this.table.peeked : this.table.hinted;
    if (!admitted) this.take({ plan: () => ({ action: who }) });
    return this.idle;
  }

  /** Leave this game for another. @param {Table} table */
  replace(table) {
    this.table = table;
    this.selected = null;
    this.#waiting = [];
    this.#onItsWay = undefined;
  }

  async #work() {
    this.#busy = true;
    try {
      for (let gesture = this.#waiting.shift(); gesture; gesture = this.#waiting.shift()) {
        await this.#carryOut(gesture.plan(this.table));
      }
    } finally {
      this.#busy = false;
      this.#listener.changed();
    }
  }

  /** @param {Plan} plan */
  async #carryOut(plan) {
    this.selected = "select" in plan ? plan.select : null;
    this.#onItsWay = "action" in plan ? plan.shift : undefined;
    this.#listener.changed();
    const path = /** @type {const} */ (`/api/solitaires/${this.table.id}`);
    try {
      if ("action" in plan) await this.#send(plan.action, plan.shift);
      else if ("remark" in plan) this.#listener.refused(plan.remark, plan.about);
      else if ("why" in plan) {
        await request("GET", `${path}/move?card=${plan.why.card}&target=${plan.target}`);
      }
    } catch (error) {
      this.#onItsWay = undefined;
      if (error instanceof Refusal && error.code === "out_of_date") {
        this.replace(await request("GET", path));
      }
      this.#listener.refused(reasonOf(error), "why" in plan ? plan.why : undefined);
    }
  }

  /** @param {string} action @param {Shift} [shift] */
  async #send(action, shift) {
    const before = this.table;
    const spent_ms = this.clock.takeSpent();
    const command = { id: commandId(), action, version: before.version, spent_ms };
    const sent = request("POST", `/api/solitaires/${before.id}/commands`, command);
    const after = await sent.catch((error) => {
      // After a fault, nobody knows whether the command was stored.
      if (error.code !== "fault" && this.table === before) this.clock.giveBack(spent_ms);
      throw error;
    });
    if (this.table !== before) return;
    this.table = after;
    this.#onItsWay = undefined;
    await this.#listener.answered(before, action, shift);
  }
}
