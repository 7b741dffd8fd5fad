/** The solver's live verdict at a table. It marks the game as helped. */

import { onceWarm, request } from "../api.js";
import { find } from "../dom.js";
import { _ } from "../language.js";
import { settings } from "../settings.js";

/** @import {Session} from "./session.js" */

const VERDICTS = {
  winnable: _("Still winnable"),
  unwinnable: _("Lost"),
  unknown: _("Too hard to tell"),
  thinking: _("Thinking…"),
  warming: _("Warming up…"),
};
/** Most verdicts come sooner than this, and then the last one stays up and nothing flickers. */
const BEFORE_THINKING_MS = 150;

export class Solver {
  /** The position that the live verdict is about. */
  #judged = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Keep the live verdict up to date. It is asked for beside the moves, never ahead of one. */
  async follow() {
    const { table, busy } = this.#session;
    const wanted = settings.verdict && table.outcome !== "won";
    find("#verdict").hidden = !wanted;
    const position = `${table.id} ${table.version}`;
    if (!wanted || busy || position === this.#judged) return;
    this.#judged = position;
    if (!table.peeked) return this.#session.admit("solver");
    const current = () => this.#judged === position;
    const show = (/** @type {keyof typeof VERDICTS} */ state) => current() && showVerdict(state);
    const timer = setTimeout(show, BEFORE_THINKING_MS, "thinking");
    const ask = () => request("GET", `/api/solitaires/${table.id}/verdict`);
    const warming = () => {
      clearTimeout(timer);
      show("warming");
    };
    const reply = await onceWarm(ask, current, warming).catch(() => null);
    clearTimeout(timer);
    show(reply?.verdict ?? "unknown");
  }
}

/** @param {keyof typeof VERDICTS} state */
function showVerdict(state) {
  if (find("#verdict").dataset.state === state) return;
  find("#verdict").dataset.state = state;
  find("#verdict span").textContent = VERDICTS[state];
}
