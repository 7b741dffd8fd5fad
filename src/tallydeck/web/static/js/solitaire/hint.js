/** Showing a hint's words. What finds them a place is fetched with the first hint. */

import { say } from "../messages.js";

/** @import {Board} from "./board.js" */
/** @import {Table} from "./types.js" */

/** @param {string} text @param {Board} board @param {Table} table */
export function showHint(text, board, table) {
  import("./hint-place.js").then(
    ({ sayClearOfCards }) => sayClearOfCards(text, board, table),
    () => say(text),
  );
}
