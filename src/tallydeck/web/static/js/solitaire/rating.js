/** Having the coach rate the games that have ended. */

/** @import {Table} from "./types.js" */

/** Called when a table is opened, and after each command. @param {Table} _table */
export function rateEndedGames(_table) {}
