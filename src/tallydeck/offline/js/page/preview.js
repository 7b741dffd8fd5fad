/** Cards on the table while Python starts. The build bundles this with its own copy of the
 * table's scripts, so that the page's own start afresh. */

import { drawCard } from "../../../web/static/js/cards/element.js";
import { household, looksShown } from "../../../web/static/js/settings.js";
import { Board } from "../../../web/static/js/solitaire/board.js";
import { recall } from "./remembered.js";

/** @import {Table} from "../../../web/static/js/solitaire/types.js" */

/** @param {Table | null} opening For a solitaire's page. */
export async function preview(opening) {
  for (const card of document.querySelectorAll("playing-card")) drawCard(card);
  await Promise.all([opening && layOut(opening), looksShown]);
}

/** The game that the player left, if the address leads to it. Otherwise a deal, face down.
 * @param {Table} opening */
async function layOut(opening) {
  const game = await import(`../../../web/static/js/solitaire/games/${opening.game}.js`);
  const left = recall(opening.game);
  const isResumed = location.search
    ? location.search === left?.query
    : left?.table.outcome !== "won";
  const table = left?.player === household.present.id && isResumed ? left.table : opening;
  const board = new Board(game.default);
  board.draw(table, table.view.piles, "deal");
  for (const motion of board.element.getAnimations({ subtree: true })) motion.finish();
  board.element.querySelector("#piles")?.replaceChildren();
}
