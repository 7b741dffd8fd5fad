/** Each solitaire's layout and gestures, by its name. */

import { betsyRoss } from "./betsy-ross.js";
import { calculation, sirTommy } from "./calculation.js";
import { klondike } from "./klondike.js";

/** @type {Record<string, import("./types.js").Game>} */
export const GAMES = { calculation, klondike, "sir-tommy": sirTommy, "betsy-ross": betsyRoss };
