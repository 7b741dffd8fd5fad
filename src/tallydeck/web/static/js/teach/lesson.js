/** The teacher's live board. */

import { counted, find, findAll, make, onActions, openDialog } from "../dom.js";
import { invite } from "../invitation.js";
import { board, complain, id, keepFresh, nameOf, signal, watchBoard } from "./board.js";
import { openPlan } from "./plan.js";
import { drawTiles } from "./pupil.js";

/** @import {Pupil} from "./board.js" */

/** @type {Record<string, string>} */
const STATUSES = {
  stuck: "Stuck",
  offline: "Offline",
  erring: "Repeating an error",
  idle: "Idle",
  away: "Computer is standing in",
  finished: "Finished",
  waiting: "Waiting",
  playing: "Playing",
  missing: "Not here",
};
let invited = "";

/** @param {Pupil} pupil */
function details({ asked, mistake, partners, right, solitaire, status }) {
  const home = solitaire && (solitaire.won ? "Won" : `${solitaire.home} of 52 home`);
  const work = solitaire
    ? `${home}, ${counted(solitaire.moves, "move")}${solitaire.helped ? ", with help" : ""}`
    : asked && `${right} of ${asked} right first time`;
  const lines = [
    work,
    mistake && `Possibly ${mistake}`,
    partners.length && `With ${partners.join(" and ")}`,
  ];
  return [
    make("span", { class: `status ${status}` }, STATUSES[status]),
    ...lines.flatMap((line) => (line ? [make("small", {}, line)] : [])),
  ];
}

function draw() {
  const { lesson, plan, pupils, total } = board;
  const here = pupils.filter((pupil) => pupil.status !== "missing").length;
  for (const part of findAll("[data-stages]"))
    part.hidden = !part.dataset.stages?.includes(lesson.stage);
  find("#game").textContent = nameOf(plan);
  const answered = total ? ` · ${counted(total, "question")} answered` : "";
  find("#count").textContent = `${here} of ${pupils.length} here${answered}`;
  find("#unreached").hidden = !board.unreached;
  find("#nobody").hidden = pupils.length > 0;
  find("#pause span").textContent = lesson.paused ? "Carry on" : "Eyes on me";
  find("#pause").classList.toggle("gold", lesson.paused);
  find("#lock").textContent = lesson.locked ? "Unlock the room" : "Lock the room";
  find("#deal span").textContent = lesson.games ? "Next game" : "Pair and deal";
  drawTiles(pupils, lesson.stage === "closed" ? () => [] : details);
  if (invited === `${board.room} ${lesson.stage === "closed"}`) return;
  invited = `${board.room} ${lesson.stage === "closed"}`;
  invite(find("#joining"), `/room/${board.room}`, board.code, lesson.stage !== "closed");
}

onActions({
  signal: ({ dataset }) => signal(dataset.signal ?? "").catch(complain),
  pause: () => signal(board.lesson.paused ? "resume" : "pause").catch(complain),
  lock: () => signal(board.lesson.locked ? "unlock" : "lock").catch(complain),
  plan: openPlan,
  "ask-pack": () => openDialog("pack"),
  pack: () => signal("close").then(() => location.assign(`/teach/${id}/report?lesson=1`), complain),
});
watchBoard(draw);
keepFresh();
