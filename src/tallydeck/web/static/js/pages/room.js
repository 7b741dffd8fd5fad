/** A pupil's way into a lesson: tapping a name, the picture password, waiting, and the end. */

import { reasonOf, request } from "../api.js";
import { avatar, closeDialogs, find, findAll, make, onActions, openDialog } from "../dom.js";
import { _, listed } from "../language.js";
import { pageFor } from "../lesson.js";
import { Live } from "../live.js";
import { say } from "../messages.js";

/** @import {Name, Room} from "../lesson.js" */

const key = find("#room").dataset.key ?? "";
const path = `/api/rooms/${key}/me`;
/** The pupil came here from a table, on purpose. */
let staying = new URLSearchParams(location.search).has("stay");
let adding = false;
/** @type {Room | null} */
let room = null;
let pupil = "";
/** @type {string[]} */
let pictures = [];

/** @param {Room | null} room */
function sceneOf(room) {
  if (!room) return "gone";
  if (room.stage === "closed") return "closed";
  if (room.paused && room.me.length) return "paused";
  if (room.me.length && !adding)
    return room.stage === "ending" && !room.table ? "ending" : "waiting";
  return room.locked ? "locked" : "names";
}

/** @param {Room | null} next */
function show(next) {
  room = next;
  if (room?.table && !staying && !adding) return location.replace(pageFor(key, room));
  const scene = sceneOf(room);
  for (const part of findAll("[data-scene]")) part.hidden = part.dataset.scene !== scene;
  find("#link").textContent = live.pushed
    ? _("instant")
    : _("a second late, as WebSockets are blocked");
  if (!room) return;
  const names = listed(room.me.map(({ label }) => label));
  for (const place of findAll(".my-name")) place.textContent = names;
  find("#total").textContent = String(room.total);
  find("#total-line").hidden = !room.total;
  find("#wait-line").hidden = !!room.table;
  find("[data-do=play]").hidden = !room.table;
  find("[data-do=share]").hidden = room.me.length > 1 || room.locked;
  find("[data-do=made-up]").hidden = !room.makes_names;
  find("[data-do=alone]").hidden = !adding;
  find("#prompt").textContent = adding
    ? _("Who is sharing?")
    : room.makes_names && room.names.every((n) => n.taken)
      ? _("Ready to play?")
      : _("Tap your name");
  drawNames(room);
}

/** Buttons stay where they are while others join, so that no tap goes astray. @param {Room} room */
function drawNames({ names, makes_names, passwords }) {
  const list = find("#names");
  const shown = names.filter((name) => !makes_names || !name.taken);
  const order = JSON.stringify(shown.map(({ id, label }) => [id, label]));
  if (list.dataset.order !== order) list.replaceChildren(...shown.map(nameButton));
  list.dataset.order = order;
  for (const [n, button] of findAll("button", list).entries()) {
    button.classList.toggle("taken", shown[n].taken);
    button.ariaLabel = shown[n].taken ? _("{name}, here already", { name: shown[n].label }) : null;
    button.toggleAttribute("disabled", shown[n].taken && !passwords);
  }
}

/** @param {Name} name */
function nameButton({ id, label }) {
  return make(
    "li",
    {},
    make("button", { type: "button", "data-do": "name", "data-id": id }, label),
  );
}

/** @param {object} who */
async function enter(who) {
  try {
    const entered = await request("POST", path, who);
    adding = staying = false;
    closeDialogs();
    show(entered);
  } catch (error) {
    drawPictures([]);
    if (room?.passwords && "pupil" in who)
      find("#password [role=alert]").textContent = reasonOf(error);
    else say(reasonOf(error));
  }
}

/** @param {string[]} tapped */
function drawPictures(tapped) {
  pictures = tapped;
  for (const [n, slot] of findAll("#tapped li").entries()) {
    slot.replaceChildren(...(tapped[n] ? [avatar(tapped[n])] : []));
  }
  find("#password [role=alert]").textContent = "";
}

/** @param {boolean} wanted */
function addPartner(wanted) {
  adding = wanted;
  show(room);
}

onActions({
  name(button) {
    pupil = button.dataset.id ?? "";
    if (!room?.passwords) return enter({ pupil });
    find("#password h2").textContent = _("{name}’s pictures", { name: `${button.textContent}` });
    drawPictures([]);
    openDialog("password");
  },
  picture({ dataset }) {
    if (pictures.length < 3) drawPictures([...pictures, dataset.picture ?? ""]);
    else return;
    if (pictures.length === 3) enter({ pupil, pictures });
  },
  "start-again": () => drawPictures([]),
  "made-up": async (button) => {
    button.toggleAttribute("disabled", true);
    await enter({ sharing: adding });
    button.toggleAttribute("disabled", false);
  },
  share: () => addPartner(true),
  alone: () => addPartner(false),
  play: () => location.replace(pageFor(key, room)),
  "not-me": async () => show(await request("DELETE", path)),
});

const live = new Live({ room: key }, (message) => "room" in message && show(message.room));
