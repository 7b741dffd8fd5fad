/** Sir Tommy lies on the table as Calculation does. Its foundations are all alike. */

import { _, ngettext } from "../../language.js";
import calculation from "./calculation.js";

/** @import {Game} from "../types.js" */

/** @type {Game} */
const sirTommy = {
  ...calculation,
  names(pile) {
    if (!pile.startsWith("f")) return calculation.names(pile);
    const named = { number: pile[1] };
    return [_("Foundation {number}", named), _("foundation {number}", named)];
  },
  describe: ({ piles }) => ngettext("{count} waste pile", "{count} waste piles", Number(piles)),
};
export default sirTommy;
