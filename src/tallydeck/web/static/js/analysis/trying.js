/** Moving the cards on the analysis board. Gestures wait their turn, as they do at a table. */

import { reasonOf, request } from "../api.js";
import { say } from "../messages.js";
import { depth, foresee, movesFrom } from "../solitaire/plans.js";

/** @import {Board} from "../solitaire/board.js" */
/** @import {Gesture} from "../solitaire/session.js" */
/** @import {Game, Plan, Shift, Spot, Table, Transfer} from "../solitaire/types.js" */
/** @import {Study} from "./study.js" */

export class Trying {
  /** What is picked up. @type {Spot | null} */
  selected = null;
  /** What a pointer is dragging. @type {Spot | null} */
  lifted = null;
  /** @type {Gesture[]} */
  #waiting = [];
  /** @type {Shift | undefined} */
  #onItsWay;
  #busy = false;
  #game;
  #board;
  #study;
  #changed;

  /** @param {Game} game @param {Board} board @param {() => Study} study @param {() => void} changed */
  constructor(game, board, study, changed) {
    this.#game = game;
    this.#board = board;
    this.#study = study;
    this.#changed = changed;
  }

  /** As much of a table as the board and the gestures read. */
  get #table() {
    const { here, opened } = this.#study();
    return /** @type {Table} */ ({
      view: here.view,
      outcome: here.outcome,
      options: opened.options,
    });
  }

  /** Forget what was picked up or waiting, since it was meant for another position. */
  drop() {
    [this.selected, this.#onItsWay, this.#waiting] = [null, undefined, []];
  }

  /** @param {Gesture} gesture */
  async take(gesture) {
    this.#waiting.push(gesture);
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift())
        await this.#carryOut(next.plan(this.#table));
    } finally {
      this.#busy = false;
      this.#changed();
    }
  }

  /** @param {Transfer | null | undefined} pointed The move to light up.
   * @param {import("../solitaire/sprites.js").Pace} pace */
  draw(pointed, pace) {
    const [board, table] = [this.#board, this.#table];
    const { piles } = table.view;
    board.element.setAttribute("aria-busy", String(this.#busy));
    board.draw(table, this.#onItsWay ? foresee(piles, this.#onItsWay) : piles, pace);
    const picked = this.lifted ?? this.selected;
    const moves = picked && this.#game.showsTargets() ? movesFrom(table, picked) : [];
    const held = picked && { pile: picked.pile, count: depth(piles, picked) };
    board.mark(
      "picked",
      held,
      moves.map(({ target }) => target),
    );
    board.pointOut(picked || this.#busy ? null : pointed);
  }

  /** @param {Plan} plan */
  async #carryOut(plan) {
    const study = this.#study();
    const { here } = study;
    this.selected = "select" in plan ? plan.select : null;
    if ("remark" in plan) return say(plan.remark);
    if ("select" in plan || ("action" in plan && study.follow(plan.action))) return;
    this.#onItsWay = "action" in plan ? plan.shift : undefined;
    this.#changed();
    const wish =
      "action" in plan ? { move: plan.action } : { card: plan.why.card ?? "", target: plan.target };
    try {
      const point = await request("POST", "/api/analysis/move", {
        ...study.request([here]),
        ...wish,
      });
      if (this.#study() !== study || study.here !== here) return;
      study.leave([point], "player");
      study.goTo(study.place + 1);
    } catch (error) {
      say(reasonOf(error));
    } finally {
      this.#onItsWay = undefined;
    }
  }
}
