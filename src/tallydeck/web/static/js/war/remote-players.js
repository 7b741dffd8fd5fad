/** The people on other devices: inviting them, hearing their moves, and standing in for them. */

import { Refusal, request } from "../api.js";
import { actionButton, closeDialogs, dialog, find, onActions, openDialog } from "../dom.js";
import { invite } from "../invitation.js";
import { _ } from "../language.js";
import { Live } from "../live.js";
import { computersAreDue } from "./computers.js";

/** @import {Lesson} from "../lesson.js" */
/** @import {Table} from "./types.js" */

/** A table is quiet for this long before the page asks whether somebody has gone. That also gives
 * the others time to come back after a break that was the server's. */
const PATIENCE_MS = 10_000;

export class RemotePlayers {
  /** @type {Table | undefined} */
  #table;
  /** @type {Live | undefined} */
  #live;
  #quietSince = 0;
  /** The player asked for the stand-in, so a reconnection does not end it. */
  #left = false;
  #send;
  #heard;
  #lesson;

  /**
   * @param {(seat: number, action: string) => Promise<unknown>} send
   * @param {(table: Table | null) => void} heard
   * @param {Lesson | null} lesson
   */
  constructor(send, heard, lesson) {
    this.#send = send;
    this.#heard = heard;
    this.#lesson = lesson;
    setInterval(() => this.#nudge(), 1000);
    document.addEventListener("visibilitychange", () => this.#table?.shared && this.#arrive());
    onActions({
      invite: () => this.#invite(),
      back: () => this.#comeBack(),
      leave: () => {
        closeDialogs();
        this.#left = true;
        for (const seat of this.#table?.mine ?? []) send(seat, "away");
      },
      "fill-seats": () => {
        closeDialogs();
        for (const [n, seat] of this.#table?.seats.entries() ?? [])
          if (seat.vacant) send(n + 1, "away");
      },
    });
  }

  /** @param {Table} table */
  show(table) {
    const isNew = table.id !== this.#table?.id;
    const awaited = table.view.phase !== "over" && table.seats.some((seat) => seat.vacant);
    const hasEnded = table.view.phase === "over" && this.#table?.view.phase !== "over";
    this.#table = table;
    this.#quietSince = Date.now();
    if (hasEnded && table.shared && !isNew) this.#arrive();
    if (isNew) this.#watch(table);
    if (isNew && awaited && !table.version) this.#invite();
    if (!awaited) dialog("invite").close();
    drawNotice(table, awaited);
  }

  /** The table after it, if it could go by the socket.
   * @param {import("tallydeck/api").WarCommand} command */
  async command(command) {
    const { table, refused } = (await this.#live?.command(command)) ?? {};
    if (refused && refused.code !== "storage") throw new Refusal(refused.code, refused.message);
    return table;
  }

  /** @param {Table} table */
  #watch({ id }) {
    this.#live?.stop();
    this.#live = new Live(
      { table: id, ...(this.#lesson && { room: this.#lesson.key }) },
      ({ table, room }) => {
        if (table !== undefined) this.#heard(table);
        if (room === undefined) return;
        this.#lesson?.hear(room);
        if (!room?.paused) this.#quietSince = 0;
      },
      () => this.#arrive(),
    );
  }

  async #invite() {
    const id = this.#table?.id;
    openDialog("invite");
    const { code } = await request("POST", `/api/wars/${id}/code`);
    invite(dialog("invite"), `/war/join/${id}`, code);
  }

  /** The player can see the table. Asking for one that is over tells the server that they have
   * seen the end, so that Play does not bring them back to it. */
  #arrive() {
    if (!document.hidden && (!this.#left || this.#table?.view.phase === "over")) this.#comeBack();
  }

  /** After a break the table on show may be old, so the server's word is asked for. */
  async #comeBack() {
    this.#left = false;
    const table = await request("GET", `/api/wars/${this.#table?.id}`).catch(() => null);
    if (this.#left || table?.view.phase === "over") return;
    for (const seat of table?.mine ?? []) if (table?.seats[seat - 1].away) this.#send(seat, "back");
  }

  #nudge() {
    const [table, reached] = [this.#table, this.#live?.reachedSince];
    if (!table?.shared || !reached || document.hidden || dialog("paused").open) return;
    if (Date.now() - this.#quietSince < PATIENCE_MS) return;
    const others = table.view.to_act.some(
      (n) => !table.mine.includes(n) && !table.seats[n - 1].vacant,
    );
    if (computersAreDue(table)) this.#send(1, "computers");
    else if (others && Date.now() - reached > PATIENCE_MS) this.#send(1, "stand-in");
    else return;
    this.#quietSince = Date.now();
  }
}

/** @param {Table} table @param {boolean} awaited */
function drawNotice({ mine, seats, view }, awaited) {
  const away = view.phase !== "over" && mine.some((seat) => seats[seat - 1].away);
  const [text, action, label] = away
    ? [_("The computer is playing for you."), "back", _("I’m back")]
    : [_("A seat is waiting for a friend."), "invite", _("Invite")];
  const notice = find("#seat-notice");
  notice.hidden = !away && !awaited;
  if (notice.textContent === text + label) return;
  notice.replaceChildren(text, actionButton(action, { class: "button gold" }, label));
}
