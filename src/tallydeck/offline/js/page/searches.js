/** The page's searches, run one at a time by its search worker. The most urgent goes first. */

import { call, sleep, WORKER_SCRIPT } from "./calls.js";

/** @import {Outcome, Part, Terms} from "../messages.js" */
/** @typedef {Terms & {job: Uint8Array, settle: (outcome: Outcome) => void}} Search */

/** A player is waiting for these. */
const URGENT = ["hint", "deal"];

/** @type {Worker | undefined} */
let worker;
/** @type {Set<Part | null>} */
let warm = new Set();
/** @type {Search[]} */
let waiting = [];
/** @type {{search: Search, wanted: string} | undefined} */
let running;

/** A search interrupts one that is less urgent, which then begins again. @param {Search} search */
const urgency = ({ lane }) => (URGENT.includes(lane) ? 2 : lane === "rating" ? 0 : 1);

/** @param {Part | null} part */
async function warmedUp(part) {
  worker ??= new Worker(WORKER_SCRIPT, { name: "search" });
  if (!warm.has(part)) await call(worker, "warmUp", part);
  warm.add(part);
  return worker;
}

function discardWorker() {
  worker?.terminate();
  [worker, warm] = [undefined, new Set()];
}

/** Get ready ahead of need. A failure is told by the first search. @param {Part[]} parts */
export async function warmUp(parts) {
  try {
    for (const part of parts) await warmedUp(part);
  } catch {
    if (!running) discardWorker();
  }
}

/** A new search cancels any that its owner has in the same lane.
 * @param {Terms} terms @param {Uint8Array} job @returns {Promise<Outcome>} */
export function search(terms, job) {
  for (const earlier of waiting) {
    if (earlier.owner === terms.owner && earlier.lane === terms.lane) drop(earlier);
  }
  return new Promise((settle) => {
    const added = { ...terms, job, settle };
    waiting.push(added);
    // On a slow first visit, a rule of thumb is better than a long wait for the coach.
    if (terms.lane === "hint") sleep(1000 * terms.seconds).then(() => drop(added));
    if (running && urgency(added) > urgency(running.search)) URL.revokeObjectURL(running.wanted);
    if (!running) work();
  });
}

/** @param {Search} search @param {Outcome} outcome */
function drop(search, outcome = "busy") {
  waiting = waiting.filter((other) => other !== search);
  if (running?.search === search) URL.revokeObjectURL(running.wanted);
  search.settle(outcome);
}

async function work() {
  while (waiting.length) {
    const search = waiting.reduce((first, each) => (urgency(each) > urgency(first) ? each : first));
    running = { search, wanted: URL.createObjectURL(new Blob()) };
    try {
      const outcome = await call(await warmedUp(search.part), "search", search.job, running.wanted);
      if (outcome) drop(search, outcome);
    } catch (fault) {
      discardWorker();
      drop(search, fault instanceof Error ? fault.message : `${fault}`);
    }
  }
  running = undefined;
}

// A phone may keep a page that has been left, and would keep this Python's memory with it.
addEventListener("pagehide", discardWorker);
