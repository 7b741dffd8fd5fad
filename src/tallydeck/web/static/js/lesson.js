/** A pupil's table in a lesson: it pauses with the room, and goes where the teacher deals. */

import { complain, request } from "./api.js";
import { dialog, find, sleep } from "./dom.js";
import { _ } from "./language.js";
import { Live } from "./live.js";
import { leaveFor, setLink } from "./root.js";

/** @import {Place, RoomView as Room} from "tallydeck/api" */

/** The page on which this device belongs. Two who have a game each choose one in the room.
 * @param {string} key @param {Room | null} room */
export function pageFor(key, room) {
  return pageOf(key, room?.apart.length ? null : room?.table);
}

/** @param {string} key @param {Place | null} [table] */
export function pageOf(key, table) {
  if (!table) return `/room/${encodeURIComponent(key)}`;
  return `/${table.game}?${new URLSearchParams({ table: table.id, room: key })}`;
}

export class Lesson {
  #paused = false;
  #table;
  #settled;

  /** @param {string} key @param {string} table @param {() => unknown} settled */
  constructor(key, table, settled) {
    this.key = key;
    this.#table = table;
    this.#settled = settled;
    document.body.classList.add("in-lesson");
    setLink(find("#home"), `${pageFor(key, null)}?stay=1`);
    find("#home").ariaLabel = _("Who is playing here");
    dialog("paused").addEventListener("close", () => this.#paused && dialog("paused").showModal());
  }

  /** For a page with no table of its own to watch. */
  follow() {
    new Live({ room: this.key }, ({ room }) => room !== undefined && this.hear(room));
  }

  /** @param {Room | null} room */
  async hear(room) {
    const curtain = dialog("paused");
    this.#paused = !!room?.paused;
    if (!this.#paused) curtain.close();
    else if (!curtain.open) curtain.showModal();
    if (room && [room, ...room.apart].some(({ table }) => table?.id === this.#table)) return;
    // The last skirmish is shown to its end. A request that cannot get through is not waited for.
    await sleep(100);
    await Promise.race([this.#settled(), sleep(4000)]);
    leaveFor(pageFor(this.key, room));
  }

  playAgain() {
    request("POST", `/api/rooms/${encodeURIComponent(this.key)}/again`, {
      table: this.#table,
    }).then((room) => this.hear(room), complain);
  }

  leaveTable() {
    leaveFor(pageFor(this.key, null));
  }
}

/** A game on the teacher's projector. It follows no room, and every way out leads back there. */
class Projection extends Lesson {
  #projector;

  /** @param {string} classId */
  constructor(classId) {
    super("", "", () => {});
    this.#projector = `/teach/${encodeURIComponent(classId)}/projector`;
    document.body.classList.add("projected");
    setLink(find("#home"), this.#projector);
    find("#home").setAttribute("aria-label", _("Projector"));
  }

  follow() {}

  playAgain() {
    this.leaveTable();
  }

  leaveTable() {
    leaveFor(this.#projector);
  }
}

/** @param {() => unknown} settled Waited for before the page is left. */
export function lessonInAddress(settled = () => {}) {
  const query = new URLSearchParams(location.search);
  const [key, projected] = [query.get("room"), query.get("class")];
  if (projected) return new Projection(projected);
  return key ? new Lesson(key, query.get("table") ?? "", settled) : null;
}
