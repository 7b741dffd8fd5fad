/** What the table sounds and feels like. */

/** @import {Shift, Table} from "./types.js" */

export const feedback = {
  /** A fresh deal is laid out. */
  dealt() {},
  /** @param {Table} _before @param {Table} _after @param {string} _action @param {Shift} [_shift] */
  answered(_before, _after, _action, _shift) {},
  refused() {},
};
