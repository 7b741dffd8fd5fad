/** Asking the coach and the solver for whatever the board shows and does not yet know. */

import { onceWarm, Refusal, reasonOf, request } from "../api.js";
import { sleep } from "../dom.js";

/** @import {Known, Study} from "./study.js" */

/** The graph is asked for in stretches, so that it grows as you watch and holds up nothing for long. */
const MOVES_AT_A_TIME = 10;
/** A question is refused as busy if another tab asks the same one. */
const TRIES = 3;

export class Advisers {
  /** Who may speak. */
  asked = { coach: false, solver: false };
  /** What keeps an answer back, in words. */
  notice = "";
  #working = new Set();
  /** Questions that were refused. They wait for `retry`. */
  #refused = new Set();
  #study;
  #changed;

  /** @param {() => Study} study @param {() => void} changed */
  constructor(study, changed) {
    this.#study = study;
    this.#changed = changed;
  }

  get busy() {
    return this.#working.size > 0;
  }

  retry() {
    this.#refused.clear();
    this.notice = "";
  }

  /** One question of each kind is out at a time, so sliding past a move asks nothing about it. */
  follow() {
    const study = this.#study();
    const { here } = study;
    const isOpen = here.outcome === "playing";
    const about = () => study.request([here]);
    if (this.asked.coach && isOpen && !here.advice) {
      this.#work("chances", async () => {
        here.advice = await request("POST", "/api/analysis/chances", about());
      });
    }
    const stretch = this.asked.coach && (unweighed(study.main) ?? unweighed(study.line));
    if (stretch && !this.#working.has("chances")) this.#work("graph", () => weigh(study, stretch));
    if (!this.asked.solver) return;
    if (isOpen && !here.verdicts) {
      this.#work("verdicts", async () => {
        here.verdicts = await request("POST", "/api/analysis/verdicts", about());
      });
    } else if (!study.review) {
      this.#work("review", async () => {
        const played = study.request(study.main);
        study.review = await request("POST", "/api/analysis/review", played);
      });
    }
  }

  /** How one of them plays on from a point. It is nothing if refused, or if asked for already.
   * @param {"coach" | "solver"} by @param {Known} point */
  async playOn(by, point) {
    const line = { ...this.#study().request([point]), by };
    return this.#work("line", () => request("POST", "/api/analysis/line", line));
  }

  /** @template Answer @param {string} kind @param {() => Promise<Answer>} ask */
  async #work(kind, ask) {
    if (this.#working.has(kind) || this.#refused.has(kind)) return;
    this.#working.add(kind);
    const tell = (/** @type {string} */ notice) => {
      this.notice = notice;
      this.#changed();
    };
    try {
      const answer = await onceFree(() => onceWarm(ask, () => true, tell));
      if (!this.#refused.size) this.notice = "";
      return answer;
    } catch (error) {
      this.#refused.add(kind);
      this.notice = reasonOf(error);
    } finally {
      this.#working.delete(kind);
      this.#changed();
    }
  }
}

/** @template Answer @param {() => Promise<Answer>} ask @returns {Promise<Answer>} */
async function onceFree(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "busy") || tries === TRIES) throw error;
      await sleep(500 * tries);
    }
  }
}

/** The first stretch whose moves the coach has not weighed. @param {Known[]} line */
function unweighed(line) {
  const next = line.findIndex((point, place) => place > 0 && !point.weighed);
  return next < 0 ? undefined : line.slice(next - 1, next + MOVES_AT_A_TIME);
}

/** A coach that is cut short answers for only the first points.
 * @param {Study} study @param {Known[]} stretch */
async function weigh(study, stretch) {
  const coaching = await request("POST", "/api/analysis/coaching", study.request(stretch));
  const { chances, slips, blow, cost_of_choices } = coaching;
  for (const [place, chance] of chances.entries()) {
    stretch[place].chance = chance;
    if (!place) continue;
    stretch[place].weighed = {
      cost: place === 1 ? cost_of_choices : 0,
      slip: slips.find((slip) => slip.place === place - 1),
      blow: blow?.place === place - 1 ? blow : null,
    };
  }
}
