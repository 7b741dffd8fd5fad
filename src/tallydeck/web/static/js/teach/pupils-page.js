/** A class's pupils and settings. */

import { complain, onSubmit, request } from "../api.js";
import { closeDialogs, fillForm, find, findForm, make, onActions, openDialog } from "../dom.js";
import { _, ngettext } from "../language.js";
import { say } from "../messages.js";
import { goTo } from "../root.js";
import { board, change, path, watchBoard } from "./board.js";
import "./importing.js";
import { drawTiles } from "./pupil.js";

const form = findForm("#class-settings");

/** @param {import("tallydeck/api").PupilAtWork} pupil */
function details({ aids, label }) {
  const apart = board.pupils
    .filter(({ id }) => aids.apart.includes(id))
    .map((other) => other.label);
  const given = [
    aids.pictures && _("pictures"),
    aids.extra && _("extra questions"),
    aids.highest < 10 && _("cards up to {highest}", { highest: aids.highest }),
    apart.length && _("apart from {names}", { names: apart.join(", ") }),
  ];
  return [
    make("small", {}, _("Shown as {label}", { label })),
    make("small", {}, given.filter(Boolean).join(" · ")),
  ];
}

watchBoard(() => {
  find("h1").textContent = board.name;
  find("#count").textContent = ngettext("{count} pupil", "{count} pupils", board.pupils.length);
  drawTiles(
    [...board.pupils].sort((one, other) => one.name.localeCompare(other.name)),
    details,
  );
});
fillForm(form, { name: board.name, passwords: board.passwords, keep_days: board.keep_days });
onSubmit(form, async (fields) => {
  const keep_days = Number(fields.get("keep_days")) || null;
  const [name, passwords] = [`${fields.get("name")}`, fields.has("passwords")];
  await change(request("PATCH", path, { name, passwords, keep_days }));
  say(_("Saved."));
});
onActions({
  "ask-new-code": () => openDialog("new-code"),
  "new-code"() {
    closeDialogs();
    change(request("PATCH", path, { new_code: true })).then(
      () => say(_("The old code and cards no longer work.")),
      complain,
    );
  },
  "ask-erase": () => openDialog("erase"),
  erase: () => request("DELETE", path).then(() => goTo("/teach"), complain),
});
