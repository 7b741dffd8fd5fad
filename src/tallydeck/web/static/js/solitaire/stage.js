/** What is on the board: the game as it stands or, for a while, a show that is not the player's. */

import { find, openDialog, sleep, wantsMotion } from "../dom.js";
import { settings } from "../settings.js";
import { drawMenus } from "./menus.js";
import { drawOdds } from "./odds.js";
import { depth, movesFrom } from "./plans.js";
import { prepareWin } from "./won.js";

/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
/** @import {Advice, Game, Spot, Table, View} from "./types.js" */

export class Stage {
  /** What a pointer is dragging. @type {Spot | null} */
  lifted = null;
  /** The coach's chances and plan, and what they are about.
   * @type {{table: Table, advice: Advice} | undefined} */
  odds;
  /** Redraws the show that is on, if one is. @type {(() => void) | null} */
  #show = null;
  /** @type {{stop: () => void} | undefined} */
  #celebration;
  #game;
  #board;
  #session;

  /** @param {Game} game @param {Board} board @param {Session} session */
  constructor(game, board, session) {
    this.#game = game;
    this.#board = board;
    this.#session = session;
  }

  get showing() {
    return this.#show !== null;
  }

  /** @param {import("./sprites.js").Pace} pace */
  draw(pace = "glide") {
    const { table, busy, clock, piles, selected } = this.#session;
    this.#board.element.setAttribute("aria-busy", String(busy));
    if (this.#show) return this.#show();
    drawMenus(this.#game, table);
    clock.set(table.elapsed_ms, table.moves > 0 && table.outcome !== "won", table.id);
    this.#board.draw(table, piles, pace);
    const picked = this.lifted ?? selected;
    const moves = picked && this.#game.showsTargets() && !busy ? movesFrom(table, picked) : [];
    const targets = moves.map((move) => move.target);
    this.#board.mark("picked", picked && this.#extentOf(picked), targets);
    const advised = table.view.moves.find((move) => move.move === table.advice?.move);
    this.#board.pointOut(busy ? null : advised);
    const current = settings.chances && !busy && this.odds?.table === table;
    drawOdds(this.#board, table.view, current ? this.odds?.advice : undefined);
  }

  /** Show a position on the way to a win. @param {View} view */
  #present(view) {
    this.#show = () => {
      this.#board.draw({ ...this.#session.table, view }, view.piles, "glide");
      this.#board.mark("picked", null, []);
      this.#board.pointOut(null);
      drawOdds(this.#board, view, undefined);
    };
    for (const part of ["#finish", "#stuck"]) find(part).hidden = true;
    this.#show();
  }

  endShow() {
    this.#celebration?.stop();
    this.#celebration = undefined;
    this.#show = null;
  }

  /** Play out the moves of an auto-finish. @param {Table} table */
  async finish(table) {
    if (!table.on_the_way.length || !wantsMotion()) return;
    for (const view of table.on_the_way) {
      if (this.#session.table !== table) return;
      this.#present(view);
      await sleep(Math.min(110, 3000 / table.on_the_way.length));
    }
    this.endShow();
  }

  /** @param {Table} table */
  async celebrate(table) {
    const stillWon = () => this.#session.table === table;
    const [{ celebration }] = await Promise.all([
      import("./celebration.js"),
      prepareWin(table),
      sleep(wantsMotion() ? 350 : 0),
    ]);
    if (wantsMotion() && stillWon()) {
      const display = celebration(this.#board);
      [this.#celebration, this.#show] = [display, display.redraw];
      await display.ready;
      this.endShow();
      this.draw();
    }
    if (stillWon()) openDialog("won");
  }

  /** @param {Spot} spot */
  shake(spot) {
    const { pile, count } = this.#extentOf(spot);
    for (const sprite of this.#board.sprites.in(pile).slice(-count)) sprite.shake();
  }

  /** The cards that a spot stands for. A whole column is its face-up run. @param {Spot} spot */
  #extentOf(spot) {
    const { piles } = this.#board;
    const whole = !spot.card && this.#game.carriesRuns(spot.pile);
    const count = whole ? piles[spot.pile].filter(Boolean).length : depth(piles, spot);
    return { pile: spot.pile, count };
  }
}
