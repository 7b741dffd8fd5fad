/** Where a hint's words go. */

import { say } from "../messages.js";

/** @import {Board} from "./board.js" */
/** @import {Table} from "./types.js" */

/** @param {string} text @param {Board} _board @param {Table} _table */
export function showHint(text, _board, _table) {
  say(text);
}
