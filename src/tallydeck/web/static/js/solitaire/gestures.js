/** What a tap, a drop or a key comes to, at a table, in a puzzle or on the analysis board. */

import { _ } from "../language.js";
import { announce } from "../messages.js";
import { watchKeyboard } from "./keyboard.js";
import { carry, pickUp } from "./plans.js";
import { watchPointer } from "./pointer.js";
import { ignoreSecondPresses } from "./second-presses.js";

/** @import {Board} from "./board.js" */
/** @import {Gesture} from "./session.js" */
/** @import {Game, Plan, Spot, Table} from "./types.js" */
/**
 * @typedef {object} Player
 * @property {(gesture: Gesture) => void} take
 * @property {() => Spot | null} selected What is picked up.
 * @property {(spot: Spot | null) => void} lift A drag has begun, or (null) has been given up.
 * @property {(action: string) => void} command Undo, redo or hint, by its key.
 */

/** @param {Board} board @param {Game} game @param {Player} player */
export function watchGestures(board, game, player) {
  /** With a card picked up, a pile is where it goes. Otherwise `alone` decides.
   * @param {string} pile @param {(table: Table) => Plan} alone */
  function reach(pile, alone) {
    const plan = (/** @type {Table} */ table) => {
      if (table.outcome === "won") return { select: null };
      const held = pile === "stock" ? null : player.selected();
      const decided = held ? carry(game, table, held, pile) : alone(table);
      if ("select" in decided) {
        announce(
          decided.select
            ? _("Picked up from {pile}.", { pile: game.names(pile)[1] })
            : _("Put back."),
        );
      }
      return decided;
    };
    player.take({ plan });
  }

  /** @param {Spot} from @param {string[]} under The piles that it touches, the most covered first. */
  function drop(from, under) {
    const plan = (/** @type {Table} */ table) => {
      const plans = under.map((pile) => carry(game, table, from, pile));
      const legal = game.forgivesDrops && plans.find((plan) => "action" in plan);
      return legal || plans[0] || { select: null };
    };
    const dropped = under[0] && under[0] !== from.pile ? { from, on: under[0] } : undefined;
    player.take({ plan, dropped });
    player.lift(null);
  }

  const putBack = () => player.take({ plan: () => ({ select: null }) });

  ignoreSecondPresses();
  watchPointer(board, game, {
    tap: (spot) => (spot ? reach(spot.pile, (table) => game.tap(table, spot)) : putBack()),
    lift: player.lift,
    drop,
  });
  watchKeyboard(board, game, {
    press: (pile) => reach(pile, (table) => game.press(table, pile)),
    choose: (pile) =>
      reach(pile, (table) => (pile === "stock" ? game.press(table, pile) : pickUp(table, pile))),
    cancel: putBack,
    command: player.command,
  });
}
