/** Hearing of changes, over a WebSocket, and by asking each second whenever there is none. */

import { sleep } from "./dom.js";
import { connect, send } from "./transport.js";

/**
 * @import {Refusal, RoomView, WarCommand, WarTable} from "tallydeck/api"
 * @typedef {{table?: WarTable | null, room?: RoomView | null, reply?: string, refused?: Refusal}} Message
 */

const REPLY_MS = 2000;
const BEAT_MS = 5000;
const POLL_MS = 1000;

export class Live {
  /** @type {WebSocket | undefined} */
  #socket;
  #heardAt = 0;
  #repliedAt = 0;
  #failures = 0;
  #stopped = false;
  /** Since when the server has been reached without a break, or 0. */
  reachedSince = 0;
  /** @type {Map<string, (reply: Message | null) => void>} */
  #awaited = new Map();
  #path;
  #hear;
  #reconnected;

  /**
   * @param {Record<string, string>} watched
   * @param {(message: Message) => void} hear
   * @param {() => void} reconnected Called at the start, and after each break.
   */
  constructor(watched, hear, reconnected = () => {}) {
    this.#path = `/api/live?${new URLSearchParams(watched)}`;
    this.#hear = hear;
    this.#reconnected = reconnected;
    this.#connect();
    this.#beat();
    setTimeout(() => this.#poll(), POLL_MS);
  }

  get pushed() {
    return !!this.#socket && this.#socket.readyState === this.#socket.OPEN;
  }

  /** Send a command over the socket. Without a reply soon, it is to be sent by POST instead.
   * @param {WarCommand} command @returns {Promise<Message | null>} */
  async command(command) {
    if (!this.pushed) return null;
    const reply = new Promise((resolve) => this.#awaited.set(command.id, resolve));
    this.#socket?.send(JSON.stringify(command));
    const heard = await Promise.race([reply, sleep(REPLY_MS)]);
    this.#awaited.delete(command.id);
    if (heard) this.#repliedAt = Date.now();
    return heard ?? null;
  }

  stop() {
    this.#stopped = true;
    this.#socket?.close();
  }

  #connect() {
    if (this.#stopped) return;
    try {
      this.#socket = connect(`${this.#path}&changes=true`);
    } catch {
      return; // WebSockets are switched off in this browser.
    }
    /** The last table that came by this socket. It tells only of the fields that change.
     * @type {WarTable | null | undefined} */
    let table;
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.changed) message.table = { ...table, ...message.changed };
      table = message.table ?? table;
      this.#failures = 0;
      this.#received(message);
    };
    this.#socket.onclose = () => this.#drop();
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    for (const giveUp of this.#awaited.values()) giveUp(null);
    // The jitter keeps a whole school from coming back in the same instant.
    const wait = Math.min(30_000, 1000 * 2 ** this.#failures++) * (0.5 + Math.random());
    setTimeout(() => this.#connect(), wait);
  }

  /** @param {Message} message */
  #received(message) {
    const wasAway = !this.reachedSince || Date.now() - this.#heardAt > 3 * BEAT_MS;
    this.#heardAt = Date.now();
    if (this.#stopped) return;
    (this.#awaited.get(message.reply ?? "") ?? this.#hear)(message);
    if (!wasAway) return;
    this.reachedSince = Date.now();
    this.#reconnected();
  }

  /** A socket that has lost its Wi-Fi still looks open, so it has to answer. */
  #beat() {
    const sentAt = Date.now();
    const busy = sentAt - this.#repliedAt < BEAT_MS;
    const socket = this.pushed && !busy && this.#socket;
    if (socket) socket.send(document.hidden ? "hidden" : "here");
    setTimeout(() => {
      if (socket === this.#socket && this.#heardAt < sentAt) this.#drop();
      if (!this.#stopped) this.#beat();
    }, BEAT_MS);
  }

  async #poll() {
    if (this.#stopped) return;
    if (!this.pushed) {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), BEAT_MS);
      const reply = await send(`${this.#path}&hidden=${document.hidden}`, {
        signal: patience.signal,
      })
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null);
      if (!reply) this.reachedSince = 0;
      else if (!this.pushed) this.#received(reply);
    }
    setTimeout(() => this.#poll(), POLL_MS);
  }
}
