/** What the sheet after a win shows: the result beside the coach's, the figures, and the streak. */

import { complain, onceWarm, reasonOf, request } from "../api.js";
import { writeTime } from "../clock.js";
import { streakText } from "../daily.js";
import { dialog, find, findAll, make, onActions } from "../dom.js";
import { _, ngettext } from "../language.js";
import { setLink } from "../root.js";
import { household, settings } from "../settings.js";
import { today } from "../today.js";
import { skillOf } from "./rating.js";
import { shareText, unshare } from "./sharing.js";
import { movesText, resultText } from "./win-text.js";

/** @import {CoachResult, Win} from "tallydeck/api" */
/** @import {Table} from "./types.js" */
/** @typedef {{table: Table, win: Win, coach?: CoachResult}} Shown */

/** The cards are celebrating for no longer than this before the sheet opens. */
const MS_TO_OPEN = 10_000;
const TO_COME = "…";

const sheet = dialog("won");
/** A reply that is about any other win is dropped. @type {Shown | undefined} */
let shown;

/** @param {Table} table */
export async function fillSheet(table) {
  const asked = request("GET", `/api/solitaires/${table.id}/win?today=${today()}`);
  const win = await asked.catch((error) => {
    complain(error);
    return asOnTheTable(table);
  });
  shown = { table, win };
  const hasCoach = "coached" in find("#board").dataset && !table.guided;
  find("[data-after-guide]", sheet).hidden = !table.guided;
  find(".versus", sheet).hidden = !hasCoach;
  unshare(sheet);
  drawFigures(shown, hasCoach);
  drawDaily(shown);
  if (hasCoach) compare(shown);
}

/** @param {Table} table @returns {Win} */
function asOnTheTable({ moves, elapsed_ms, score, guided, hinted, peeked }) {
  const [seconds, helped] = [Math.floor(elapsed_ms / 1000), guided || hinted || peeked];
  return { player: null, moves, seconds, score, helped, daily: null };
}

/** @param {string} name @param {string | number} value */
const figure = (name, value) => make("div", {}, make("dt", {}, name), make("dd", {}, `${value}`));

/** @param {Shown} mine @param {boolean} hasCoach Then the moves and score stand beside its own. */
function drawFigures(mine, hasCoach) {
  const { table, win } = mine;
  const figures = find("dl", sheet);
  const counts = !table.guided && win.player === household.present.id;
  const [wins, streak] = [figure(_("Wins"), TO_COME), figure(_("Streak"), TO_COME)];
  const scored = settings.score && !hasCoach;
  const cells = [
    scored && figure(_("Moves"), win.moves),
    scored && win.score !== null && figure(_("Score"), signed(win.score)),
    settings.clock && figure(_("Time"), writeTime(win.seconds)),
    counts && wins,
    counts && !win.daily && streak, // A deal of the day shows its streak of days instead.
  ].filter((cell) => cell !== false);
  figures.replaceChildren(...cells);
  figures.hidden = !cells.length;
  if (!counts) return;
  request("GET", "/api/statistics").then(({ solitaires }) => {
    find("dd", wins).textContent = `${solitaires[table.game].won}`;
    find("dd", streak).textContent = `${solitaires[table.game].streak}`;
  }, complain);
  skillOf(table).then((skill) => {
    if (skill && shown === mine) figures.append(figure(skill.label, skill.value));
  });
}

/** @param {number} score */
const signed = (score) => `${score}`.replace("-", "−");

/** @param {Shown} mine */
function drawDaily({ table, win: { daily } }) {
  const link = find(".streak", sheet);
  link.hidden = !daily;
  if (daily && table.daily) {
    const inStreak = daily.on_time && daily.streak > 0;
    find("b", link).textContent = inStreak ? streakText(daily.streak) : _("Day ticked");
    setLink(link, table.daily < today() ? `/days?day=${table.daily}` : "/days");
  }
  for (const onward of findAll("[data-next]", sheet)) {
    onward.hidden = onward.dataset.next !== (daily?.next_game ?? "");
    onward.toggleAttribute("autofocus", !onward.hidden);
  }
}

/** @param {string} side @param {string} outcome @param {(string | false)[]} details */
function drawSide(side, outcome, ...details) {
  find(`${side} b`, sheet).textContent = outcome;
  const lines = details.filter((line) => line !== false).map((line) => make("span", {}, line, " "));
  find(`${side} small`, sheet).replaceChildren(...lines);
}

/** @param {number | null} score */
function points(score) {
  if (!settings.score || score === null) return false;
  return _("Score {score}", { score: signed(score) });
}

/** @param {Shown} mine */
async function compare(mine) {
  const { table, win } = mine;
  const outcome = win.helped ? _("Won with help") : _("Won");
  drawSide(".you", outcome, settings.score && movesText(win.moves), points(win.score));
  drawSide(".coach", _("Playing…"));
  find(".coach", sheet).title = "";
  const began = performance.now();
  const wanted = () => shown === mine && (sheet.open || performance.now() - began < MS_TO_OPEN);
  const ask = () => request("GET", `/api/solitaires/${table.id}/coach-result`);
  const coach = await onceWarm(ask, wanted, () => {}).catch(reasonOf);
  if (shown !== mine) return;
  if (typeof coach === "string") {
    find(".coach", sheet).title = coach;
    return drawSide(".coach", _("No result"));
  }
  mine.coach = coach;
  // The coach plays with no clock, so its score would not compare with a timed one.
  const score = !table.timed && points(coach.score);
  const home = ngettext("{count} card home", "{count} cards home", coach.home);
  if (coach.won) drawSide(".coach", _("Won"), settings.score && movesText(coach.moves), score);
  else drawSide(".coach", _("Did not win"), home, score);
}

onActions({
  "share-result": () => shown && shareText(resultText(shown.table, shown.win, shown.coach), sheet),
});
