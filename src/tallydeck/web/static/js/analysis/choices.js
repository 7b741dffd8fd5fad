/** The legal moves at the place shown, each with the coach's chance and the solver's verdict. */

import { actionButton, find, make } from "../dom.js";
import { _ } from "../language.js";
import { percent } from "../solitaire/odds.js";
import { briefMove } from "./short-moves.js";

/** @import {Game, Transfer} from "../solitaire/types.js" */
/** @import {Study} from "./study.js" */

const VERDICTS = { winnable: _("Can win"), unwinnable: _("Loses"), unknown: _("Too hard to tell") };

/** What the list was made from. @type {unknown[]} */
let listed = [];

/** @param {Game} game @param {Study} study */
export function drawChoices(game, study) {
  const { here, place, line } = study;
  const sources = [here, here.advice, here.verdicts, line[place + 1]];
  if (sources.every((each, n) => each === listed[n])) return;
  listed = sources;
  const list = find("#choices");
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  find("#here").textContent = headingOf(study);
  find("#reason").textContent = here.advice?.reason ?? "";
  // They keep the rules' order: sorted by chance, a row would move as a finger came down on it.
  const moves = here.outcome === "playing" ? here.view.moves : [];
  list.replaceChildren(...moves.map((move) => make("li", {}, choice(game, study, move))));
  if (!(focused instanceof HTMLElement)) return;
  const same = list.querySelector(`[data-move="${focused.dataset.move}"]`);
  /** @type {HTMLElement} */ (same ?? list.querySelector("button") ?? find("#notes")).focus();
}

/** @param {Study} study */
function headingOf(study) {
  const { outcome, stuck } = study.here;
  if (outcome === "won") return _("Won.");
  if (outcome === "lost") return _("No move is left.");
  const heading = _("Choices for move {move}", { move: study.numberOf(study.place + 1) });
  return stuck ? [heading, _("No useful move is left.")].join(" · ") : heading;
}

/** @param {Game} game @param {Study} study @param {Transfer} transfer */
function choice(game, { here, main, place, isOnMain }, transfer) {
  const { move } = transfer;
  const [chance, verdict] = [here.advice?.chances[move], here.verdicts?.[move]];
  const isBest = here.advice?.move === move;
  const tags = [
    isOnMain && main[place + 1]?.move?.move === move && make("i", {}, _("played")),
    isBest && make("i", { class: "best" }, _("coach’s choice")),
  ].flatMap((tag) => (tag ? [" ", tag] : []));
  const button = actionButton(
    "choose",
    { "data-move": move },
    make("span", {}, ...briefMove(game, here.view, transfer), ...tags),
    verdict ? make("em", { class: verdict }, VERDICTS[verdict]) : "",
    chance === undefined ? "" : make("b", {}, percent(chance)),
  );
  button.style.setProperty("--chance", `${100 * (chance ?? 0)}%`);
  return button;
}
