/** The analysis board's page: joins the study, its advisers and the player's hands. */

import { commandId, complain, request } from "../api.js";
import { closeDialogs, find, findAll, onActions } from "../dom.js";
import { _ } from "../language.js";
import { lessonInAddress } from "../lesson.js";
import { announce, hush, say } from "../messages.js";
import { goTo, setLink, underRoot } from "../root.js";
import { Board } from "../solitaire/board.js";
import { watchGestures } from "../solitaire/gestures.js";
import { playNamed } from "../solitaire/plans.js";
import { describeMove } from "../solitaire/speech.js";
import { inAddress, ownAddress, tableFor } from "./address.js";
import { Advisers } from "./advisers.js";
import { drawChoices } from "./choices.js";
import { openImport, watchExchange } from "./exchange.js";
import { drawFindings } from "./findings.js";
import { drawGraph } from "./graph.js";
import { MoveList } from "./move-list.js";
import { firstStudy } from "./opening.js";
import { drawReport } from "./report.js";
import { Stepping } from "./stepping.js";
import { Study } from "./study.js";
import { Trying } from "./trying.js";

/** @import {OpenBoard} from "tallydeck/api" */
/** @import {Gesture} from "../solitaire/session.js" */
/** @import {Game} from "../solitaire/types.js" */
/** @import {Known} from "./study.js" */

/** Safari refuses more than a few changes of address in a second. */
const ADDRESS_MS = 400;
const LINES = {
  player: _("You are trying a line."),
  coach: _("The coach plays."),
  solver: _("The solver’s win."),
};

const { dataset } = find("#board");
/** @type {Game} */
const game = (await import(`../solitaire/games/${dataset.game}.js`)).default;
const board = new Board(game);
lessonInAddress()?.follow();
const first = await firstStudy(/** @type {OpenBoard["game"]} */ (dataset.game));
let { study } = first;
const current = () => study;
const advisers = new Advisers(current, drawNotes);
const trying = new Trying(game, board, current, draw);
const stepping = new Stepping(current, went);
const moveList = new MoveList(game);
/** The move under the mouse or the focus. @type {string | undefined} */
let pointed;
/** The point that was drawn last. @type {Known | undefined} */
let shown;
let addressTimer = 0;
let wantedAddress = "";
let isLeaving = false;
let isReplaced = false;

function went() {
  trying.drop();
  draw();
}

function draw() {
  if (study.here !== shown) arrive();
  drawCards();
  stepping.draw();
  drawNotes();
}

function arrive() {
  const { here, line, place } = study;
  if (shown) hush();
  if (shown && here.move && !stepping.isRunning)
    announce(`${study.numberOf(place)}. ${describeMove(game, line[place - 1].view, here.move)}`);
  [shown, pointed] = [here, undefined];
  find("#notes").scrollTop = 0;
  advisers.retry();
}

/** The next move of the line glows, unless another is pointed at.
 * @param {import("../solitaire/sprites.js").Pace} pace */
function drawCards(pace = "glide") {
  const { here, line, place } = study;
  trying.draw(here.view.moves.find(({ move }) => move === pointed) ?? line[place + 1]?.move, pace);
}

function drawNotes() {
  advisers.follow();
  moveList.draw(study);
  drawGraph(study);
  drawChoices(game, study);
  drawReport(game, study, advisers.asked.coach && !advisers.notice);
  drawFindings(game, study, advisers.asked.solver && !advisers.notice);
  drawButtons();
  find("#study").setAttribute("aria-busy", `${advisers.busy}`);
  if (find("#waiting").textContent !== advisers.notice)
    find("#waiting").textContent = advisers.notice;
  keepAddressSoon();
}

/** Only a change puts it off, since the coach's answers about a long game keep coming. */
function keepAddressSoon() {
  const address = ownAddress(study, advisers.asked);
  if (address === wantedAddress) return;
  wantedAddress = address;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(keepAddress, ADDRESS_MS);
}

/** A link that was refused stays as it came, and a change now would stop the next page. */
function keepAddress() {
  if (first.refusal !== undefined || isReplaced) return;
  history.replaceState(history.state, "", underRoot(ownAddress(study, advisers.asked)));
}

function drawButtons() {
  const { here, place, branch, isTrying, isOnMain, opened } = study;
  const isOpen = here.outcome === "playing";
  const { coach, solver } = advisers.asked;
  const offered = {
    retry: isOnMain && isOpen && !!opened.own && place <= opened.own.last_to_retry,
    coach: !coach,
    demonstrate: isOpen && !here.stuck,
    solve: !solver,
    watch: Object.values(here.verdicts ?? {}).includes("winnable"),
  };
  for (const [action, isOffered] of Object.entries(offered)) {
    for (const button of findAll(`#notes [data-do=${action}]`)) {
      if (!isOffered && button === document.activeElement) find("#notes").focus();
      button.hidden = !isOffered;
    }
  }
  find("#trying").hidden = !isTrying;
  for (const summary of findAll("#findings, #coaching")) summary.hidden = !isOnMain;
  if (branch) find("#trying b").textContent = LINES[branch.by];
}

/** The coach waits to be asked about a game that is going on, or a deal that only stands in.
 * @param {Study} opening */
function begin(opening, withSolver = false) {
  study = opening;
  const { own, number, cards, options } = study.opened;
  const isGoingOn = own && !own.won && !own.hinted && !study.main[own.stands_at].stuck;
  advisers.asked = {
    coach: "coached" in dataset && !isGoingOn && first.refusal === undefined,
    solver: "solved" in dataset && withSolver,
  };
  const named = number !== null && _("Deal {number}", { number: `${number}` });
  const subtitle = [named, game.describe(options), dataset.title];
  find("#subtitle").textContent = subtitle.filter(Boolean).join(" · ");
  find("#own-game").hidden = !own;
  find("#play-deal").hidden = !!own || cards === null;
  find("#counts-as-help").hidden = !own || own.won;
  for (const link of findAll("#own-game, #play-deal")) setLink(link, tableFor(study.opened));
  trying.drop();
  drawCards("deal");
  for (const motion of board.element.getAnimations({ subtree: true })) motion.finish();
  draw();
}

/** As a new page, so that Back returns to this one.
 * @param {import("tallydeck/api").OpenedGame} opened */
function showImported(opened) {
  keepAddress();
  isReplaced = true;
  closeDialogs();
  const address = ownAddress(new Study(opened), { solver: false });
  // A browser loads nothing for its own address, if that has a fragment.
  if (location.href.endsWith(underRoot(address))) location.reload();
  else goTo(address);
}

/** @param {"coach" | "solver"} who */
function ask(who) {
  advisers.asked[who] = true;
  advisers.retry();
  drawNotes();
}

/** @param {"coach" | "solver"} by */
async function watch(by) {
  const { here } = study;
  stepping.pause();
  ask(by);
  say(by === "coach" ? _("The coach is looking at your game…") : _("Thinking…"));
  const points = await advisers.playOn(by, here);
  if (!points || study.here !== here) return;
  if (!points.length) return say(_("No way forward was found from here."));
  hush();
  study.leave(points, by);
  find("#notes").scrollTop = 0;
  find("[data-do=run]").focus();
  stepping.run();
}

/** Take the stored game back to the place shown, and go to its table. */
async function retry() {
  const { opened, place } = study;
  if (isLeaving || !opened.own) return;
  isLeaving = true;
  try {
    const path = /** @type {const} */ (`/api/solitaires/${opened.own.id}/commands`);
    const now = await request("POST", "/api/analysis", {
      game: study.game,
      table: opened.own.id,
    });
    if (
      now.points[place]?.position !== study.here.position ||
      place > (now.own?.last_to_retry ?? 0)
    ) {
      begin(new Study(now), advisers.asked.solver);
      return say(_("That game has moved on in another window. This is how it stands now."));
    }
    const action = `back ${study.numberOf(place)}`;
    await request("POST", path, { id: commandId(), action, version: now.own?.version });
    goTo(tableFor(opened));
  } catch (error) {
    complain(error);
  } finally {
    isLeaving = false;
  }
}

/** @param {Gesture} gesture */
function take(gesture) {
  stepping.pause();
  trying.take(gesture);
}

/** @param {Event} event */
function point({ target, type }) {
  const isOver = type === "mouseover" || type === "focusin";
  const row = isOver && target instanceof Element ? target.closest("button") : null;
  if (!matchMedia("(hover: hover)").matches || row?.dataset.move === pointed) return;
  pointed = row?.dataset.move;
  drawCards();
}

watchGestures(board, game, {
  take,
  selected: () => trying.selected,
  lift(spot) {
    trying.lifted = spot;
    if (spot) stepping.pause();
    draw();
  },
  command(action) {
    if (action !== "hint") stepping.step(action === "undo" ? -1 : 1);
    else if ("coached" in dataset) ask("coach");
  },
});
for (const type of ["mouseover", "mouseleave", "focusin", "focusout"])
  find("#choices").addEventListener(type, point);
onActions({
  go: ({ dataset }) => stepping.go(Number(dataset.place), dataset.line === "tried"),
  return: () => stepping.go(study.branch?.from ?? 0, false),
  choose: ({ dataset }) => take({ plan: (table) => playNamed(table, dataset.move ?? "") }),
  coach: () => ask("coach"),
  solve: () => ask("solver"),
  demonstrate: () => watch("coach"),
  watch: () => watch("solver"),
  retry,
});
watchExchange(current, showImported);
begin(study, inAddress().has("solver"));
if (first.refusal !== undefined) openImport(study, first.refusal);
new ResizeObserver(() => drawCards()).observe(board.element);
// A page that the browser kept may be about a game that has since gone on.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("hashchange", () => location.reload());
