/** Pasting or uploading a class list, looking it over, and saving it. */

import { onSubmit, reasonOf, request } from "../api.js";
import { closeDialogs, find, findAll, findForm, make, openDialog, option } from "../dom.js";
import { _, ngettext } from "../language.js";
import { change, path } from "./board.js";

/** @import {Candidate, Preview} from "tallydeck/api" */

const source = findForm("#import");
const form = findForm("#preview form");
let file = new Blob();
/** @type {Candidate[]} */
let candidates = [];

async function look() {
  const choices = [...new FormData(form)].filter(([name, value]) => name !== "take" && value);
  const query = new URLSearchParams(choices.map(([name, value]) => [name, `${value}`]));
  /** @type {Preview} */
  let preview = { pupils: [], notes: [], groups: [] };
  let refusal = "";
  try {
    preview = await request("POST", `${path}/preview?${query}`, file);
  } catch (error) {
    refusal = reasonOf(error);
  }
  candidates = preview.pupils;
  find("[role=alert]", form).textContent = refusal;
  find("#notes").replaceChildren(
    ...preview.notes.map((note) => make("p", { class: "note" }, note)),
  );
  find("#candidates").replaceChildren(...candidates.map(row));
  if (!query.has("group")) drawGroups(preview.groups);
  count();
}

/** @param {string[]} groups */
function drawGroups(groups) {
  find("#group").hidden = !groups.length;
  find("#group select").replaceChildren(
    option("", _("All")),
    ...groups.map((group) => option(group, group)),
  );
}

/** @param {Candidate} candidate @param {number} index */
function row({ person, label, known }, index) {
  const box = make("input", { type: "checkbox", name: "take", value: `${index}` });
  box.checked = true;
  box.disabled = known;
  const about = known ? _("already in the class") : _("shown as {label}", { label });
  return make("label", {}, box, make("span", {}, person.name), make("small", {}, about));
}

function count() {
  const taken = findAll("#candidates :checked:enabled").length;
  find("#add").textContent = ngettext("Add {count} pupil", "Add {count} pupils", taken);
  find("#add").toggleAttribute("disabled", !taken);
}

/** @param {Blob} content */
async function begin(content) {
  file = content;
  form.reset();
  await look();
  openDialog("preview");
}

onSubmit(source, (fields) => begin(new Blob([`${fields.get("pasted")}`])));
find("#import [type=file]").addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.length)) return;
  const tooLarge = target.files[0].size > Number(target.dataset.largest);
  find("[role=alert]", source).textContent = tooLarge
    ? _("That file is too large for a class list.")
    : "";
  if (!tooLarge) await begin(new Blob([await target.files[0].arrayBuffer()]));
  target.value = "";
});
form.addEventListener("change", ({ target }) =>
  target instanceof HTMLSelectElement ? look() : count(),
);
onSubmit(form, async (fields) => {
  // Those already in the class go too: a namesake is new only beside the one who is there.
  const taken = fields.getAll("take").map(Number);
  const pupils = candidates
    .filter(({ known }, n) => known || taken.includes(n))
    .map(({ person }) => person);
  await change(request("POST", `${path}/pupils`, { pupils }));
  source.reset();
  closeDialogs();
});
