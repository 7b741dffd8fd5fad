/** The sheet after a win, whose script a first view of the table does not need. */

/** @import {Table} from "./types.js" */

/** Fill in the dialog for a win. What is slow to come has its place kept. @param {Table} table */
export async function prepareWin(table) {
  const { fillSheet } = await import("./win-sheet.js");
  await fillSheet(table);
}
