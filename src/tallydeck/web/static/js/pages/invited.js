/** Taking up an invitation to a War or a challenge, under a name that friends will know. */

import { onSubmit, request } from "../api.js";
import { avatar, find, findForm, icon, make, onActions, sleep } from "../dom.js";
import { invite } from "../invitation.js";
import { _ } from "../language.js";
import { goTo } from "../root.js";

const form = findForm("main form");
const { table, challenge, code } = form.dataset;

onSubmit(form, async (fields) => {
  const player = { name: `${fields.get("name")}` };
  if (table) {
    await request("POST", `/api/wars/${table}/seats`, player);
    return goTo(`/war?table=${table}`);
  }
  const { game, entries } = await request("POST", `/api/challenges/${challenge}/entries`, player);
  goTo(`/${game}?table=${entries.find((entry) => entry.table)?.table}`);
});

onActions({
  player({ dataset }) {
    /** @type {HTMLInputElement} */
    const field = find("[name=name]", form);
    field.value = dataset.name ?? "";
    find("button.primary", form).focus();
  },
});

/** @param {import("tallydeck/api").Entry} entry */
function row({ name, picture, result }) {
  const bar = make("meter", { max: "52", value: `${result.home}`, "aria-label": _("Cards home") });
  const home = { part: result.home, whole: 52 };
  const standing = result.won
    ? [icon("crown"), " ", _("Won")]
    : [result.lost ? _("Lost at {part} of {whole}", home) : _("{part} of {whole}", home)];
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, avatar(picture), " ", name),
    make("td", {}, ...(result.moves ? [...standing, bar] : [_("Not begun")])),
    make("td", {}, `${result.moves}`),
    make("td", {}, result.helped ? _("Yes") : _("No")),
  );
}

if (challenge) {
  invite(document, `/challenge/${challenge}`, code || null);
  for (let shown = ""; ; await sleep(2000)) {
    const { entries } = await request("GET", `/api/challenges/${challenge}`);
    if (JSON.stringify(entries) !== shown) find("tbody").replaceChildren(...entries.map(row));
    shown = JSON.stringify(entries);
  }
}
