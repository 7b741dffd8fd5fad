/** The sheet after a win. */

import { request } from "../api.js";
import { writeTime } from "../clock.js";
import { dialog, find, findAll, make } from "../dom.js";
import { _ } from "../language.js";
import { settings } from "../settings.js";

/** @import {Table} from "./types.js" */

/** Fill in the dialog for a win. @param {Table} table */
export async function prepareWin(table) {
  const record = (await request("GET", "/api/statistics")).solitaires[table.game];
  const counts = !table.guided && !document.body.matches(".in-lesson");
  const facts = [
    settings.score && [_("Moves"), table.moves],
    settings.score && table.score !== null && [_("Score"), table.score],
    settings.clock && [_("Time"), writeTime(Math.floor(table.elapsed_ms / 1000))],
    counts && [_("Wins"), record.won],
    counts && [_("Streak"), record.streak],
  ].filter((fact) => fact !== false);
  find("dl", dialog("won")).replaceChildren(
    ...facts.map(([name, value]) =>
      make("div", {}, make("dt", {}, `${name}`), make("dd", {}, `${value}`)),
    ),
  );
  for (const part of findAll("[data-after-guide]")) part.hidden = !table.guided;
}
