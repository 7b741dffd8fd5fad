/** A solitaire's page: joins the session, the board and the player's hands. */

import { reasonOf, request } from "../api.js";
import { cardName } from "../cards/art.js";
import { confetti } from "../confetti.js";
import { closeDialogs, find, onActions, openDialog, sleep, wantsMotion } from "../dom.js";
import { announce, hush, say } from "../messages.js";
import { changeSettings, settings, watchSettings } from "../settings.js";
import { linkTo, today, wishInAddress } from "./address.js";
import { Board } from "./board.js";
import { calculation } from "./calculation.js";
import { watchKeyboard } from "./keyboard.js";
import { klondike } from "./klondike.js";
import { carry, depth, movesFrom, pickUp, playNamed } from "./plans.js";
import { watchPointer } from "./pointer.js";
import { Session } from "./session.js";
import { copyLink, drawSurround, openNewGame, openShare, prepareWin } from "./surround.js";

/** @import {Plan, Shift, Spot, Table} from "./types.js" */

const name = find("#board").dataset.game;
const game = name === "calculation" ? calculation : klondike;
const board = new Board(game);
/** What a pointer is dragging. @type {Spot | null} */
let lifted = null;
/** Set while the cards finish by themselves or parade, and so are not the player's. */
let showing = false;

/** @param {object} wish @returns {Promise<Table>} */
const open = (wish) => request("POST", "/api/solitaires", { game: name, ...wish });

const first = await open(wishInAddress()).catch((error) => {
  say(`That link does not name a deal. ${reasonOf(error)}`, "lasting");
  return open({ resume: true });
});
const session = new Session(first, { changed: () => draw("glide"), answered, refused });

/** @param {import("./sprites.js").Pace} pace */
function draw(pace) {
  const { table } = session;
  board.element.setAttribute("aria-busy", String(session.busy));
  if (showing) return;
  drawSurround(game, table);
  session.clock.set(table.elapsed_ms, table.moves > 0 && table.outcome !== "won");
  board.draw(table, session.piles, pace);
  const picked = lifted ?? session.selected;
  const moves = picked && game.showsTargets() && !session.busy ? movesFrom(table, picked) : [];
  board.mark(
    "picked",
    picked && extentOf(picked),
    moves.map((move) => move.target),
  );
  const advised = table.view.moves.find((move) => move.move === table.advice?.move);
  if (!advised || session.busy) board.mark("advised", null, []);
  else if (advised.move === "d") board.mark("advised", null, ["stock"]);
  else board.mark("advised", { pile: advised.source, count: advised.count }, [advised.target]);
}

/** The cards that a spot stands for. A whole column is its face-up run. @param {Spot} spot */
function extentOf(spot) {
  const whole = !spot.card && game.carriesRuns(spot.pile);
  const count = whole ? board.piles[spot.pile].filter(Boolean).length : depth(board.piles, spot);
  return { pile: spot.pile, count };
}

/** @param {Table} before @param {string} action @param {Shift} [shift] */
async function answered(before, action, shift) {
  const { table } = session;
  if (action === "hint") say(table.advice?.reason ?? "");
  else hush();
  announce(commentary(before, table, action, shift));
  if (wantsMotion()) await showFinish(table);
  if (session.table !== table) return;
  draw("glide");
  if (table.outcome === "won" && before.outcome !== "won") celebrate(table);
  else if (table.can_finish && settings.auto_finish && shift) command("finish");
}

/** @param {Table} before @param {Table} after @param {string} action @param {Shift} [shift] */
function commentary(before, after, action, shift) {
  if (!shift) return { undo: "Undone.", redo: "Redone.", restart: "Restarted." }[action] ?? "";
  const top = (/** @type {string} */ pile) => {
    const card = after.view.piles[pile].at(-1);
    return card ? `${game.pileName(pile)}: ${cardName(card, game.look)}.` : "";
  };
  const moved = before.view.piles[shift.source].at(-shift.count);
  if (shift.target === "stock") return "The waste is turned over.";
  if (!moved) return top(shift.target);
  return `${cardName(moved, game.look)} to ${game.pileName(shift.target)}. ${top(shift.source)}`;
}

/** @param {Table} table */
async function showFinish(table) {
  if (!table.on_the_way.length) return;
  find("#finish").hidden = showing = true;
  board.mark("advised", null, []);
  for (const view of table.on_the_way) {
    if (session.table !== table) return;
    board.draw({ ...table, view }, view.piles, "glide");
    await sleep(Math.min(110, 3000 / table.on_the_way.length));
  }
  showing = false;
}

/** @param {Table} table */
async function celebrate(table) {
  const stillWon = () => session.table === table;
  await Promise.all([prepareWin(table), sleep(wantsMotion() ? 350 : 0)]);
  if (wantsMotion() && stillWon()) {
    board.element.classList.add("parading");
    showing = true;
    board.parade();
    confetti();
    await sleep(1900);
  }
  if (stillWon()) openDialog("won");
}

function endShow() {
  board.element.classList.remove("parading");
  showing = false;
}

/** @param {string} text @param {Spot} [about] */
function refused(text, about) {
  say(text);
  if (!about) return;
  const { pile, count } = extentOf(about);
  for (const sprite of board.sprites.in(pile).slice(-count)) sprite.shake();
}

/** @param {string} action */
function command(action) {
  closeDialogs();
  if (session.table.outcome === "won" && !session.busy) endShow();
  session.take({ plan: (table) => playNamed(table, action) });
}

/** With a card picked up, a pile is where it goes. Otherwise `alone` decides.
 * @param {string} pile @param {(table: Table) => Plan} alone */
function reach(pile, alone) {
  if (showing) return;
  const plan = (/** @type {Table} */ table) => {
    if (table.outcome === "won") return { select: null };
    const held = pile === "stock" ? null : session.selected;
    const decided = held ? carry(game, table, held, pile) : alone(table);
    if ("select" in decided) {
      announce(decided.select ? `Picked up from ${game.pileName(pile)}.` : "Put back.");
    }
    return decided;
  };
  session.take({ plan });
}

/** @param {Spot} from @param {string[]} under The piles that it touches, the most covered first. */
function drop(from, under) {
  lifted = null;
  const plan = (/** @type {Table} */ table) => {
    const plans = under.map((pile) => carry(game, table, from, pile));
    const legal = game.forgivesDrops && plans.find((plan) => "action" in plan);
    return legal || plans[0] || { select: null };
  };
  const dropped = under[0] && under[0] !== from.pile ? { from, on: under[0] } : undefined;
  session.take({ plan, dropped });
}

/** @param {Table} table */
function begin(table) {
  closeDialogs();
  endShow();
  session.replace(table);
  history.replaceState(null, "", linkTo(table));
  draw("deal");
  if (table.outcome === "won") prepareWin(table).then(() => openDialog("won"));
}

/** @param {object} wish */
async function deal(wish) {
  try {
    begin(await open(wish));
    hush();
    announce("A new game is dealt.");
  } catch (error) {
    find("#new [role=alert]").textContent = reasonOf(error);
    say(reasonOf(error));
  }
}

watchPointer(board, game, {
  tap: (spot) => (spot ? reach(spot.pile, (table) => game.tap(table, spot)) : putBack()),
  lift(spot) {
    lifted = spot;
    draw("glide");
  },
  drop,
});
const putBack = () => session.take({ plan: () => ({ select: null }) });
watchKeyboard(board, game, {
  press: (pile) => reach(pile, (table) => game.press(table, pile)),
  choose: (pile) =>
    reach(pile, (table) => (pile === "stock" ? game.press(table, pile) : pickUp(table, pile))),
  cancel: putBack,
  command,
});
const sameRules = () => ({ options: session.table.options, timed: session.table.timed });
onActions({
  undo: () => command("undo"),
  redo: () => command("redo"),
  hint: () => command("hint"),
  finish: () => command("finish"),
  restart: () => command("restart"),
  menu: () => openDialog("menu"),
  keys: () => openDialog("keys"),
  new: () => openNewGame(session.table),
  share: () => openShare(session.table),
  copy: copyLink,
  again: () => deal(sameRules()),
  daily: () => deal({ ...sameRules(), daily: today(), resume: true }),
  guide: () => deal({ guided: true }),
});
find("#new form").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = new FormData(find("#new form"));
  const timed = form.get("scoring") === "timed";
  if (timed) changeSettings({ clock: true });
  deal({ options: game.readOptions(form), number: form.get("number") || null, timed });
});
find("#won").addEventListener("close", () => {
  endShow();
  draw("glide");
});
watchSettings(() => draw("glide"));
begin(first);
new ResizeObserver(() => draw("glide")).observe(board.element);
