/** Adding, choosing, changing and deleting profiles. */

import { reasonOf, request } from "../api.js";
import { fillForm, find, findAll, findForm, onActions, openDialog } from "../dom.js";
import { invite } from "../invitation.js";
import { _ } from "../language.js";
import { goTo } from "../root.js";
import { household, watchSettings } from "../settings.js";
import { copyActions } from "./copies.js";

/** @import {NewProfile, Profile} from "tallydeck/api" */

const form = findForm("#player form");
/** The profile being changed, or none for a new one. @type {Profile | undefined} */
let editing;

/** @param {Promise<unknown>} change @param {string} next */
async function thenGo(change, next) {
  try {
    await change;
    goTo(next);
  } catch (error) {
    form.ariaBusy = "false";
    openDialog("player");
    find("[role=alert]", form).textContent = reasonOf(error);
  }
}

/** One that nobody here has, or else one of those that the fewest have. */
function freshPicture() {
  /** @type {HTMLInputElement[]} */
  const offered = findAll("[name=picture]", form);
  const holders = offered.map(
    ({ value }) => household.profiles.filter(({ picture }) => picture === value).length,
  );
  return offered[holders.indexOf(Math.min(...holders))]?.value;
}

/** @param {HTMLElement} button */
function edit(button) {
  editing = household.profiles.find((profile) => profile.id === button.dataset.profile);
  fillForm(form, { name: editing?.name ?? "", picture: editing?.picture ?? freshPicture() });
  find("#player h2").textContent = editing ? _("Change player") : _("New player");
  for (const each of findAll("[data-do=ask-delete], [data-do=carry]")) each.hidden = !editing;
  find("[role=alert]", form).textContent = "";
  openDialog("player");
}

onActions({
  ...copyActions,
  edit,
  use: ({ dataset }) =>
    thenGo(request("PATCH", `/api/profiles/${dataset.profile}`, { present: true }), "/"),
  async carry() {
    const { code } = await request("POST", `/api/profiles/${editing?.id}/code`);
    openDialog("carry");
    invite(find("#carry"), `/join#${code}`, code);
  },
  "ask-delete"() {
    find("#delete b").textContent = editing?.name ?? "";
    openDialog("delete");
  },
  delete: () => thenGo(request("DELETE", `/api/profiles/${editing?.id}`), "/players"),
});

// The form stays busy while the page is left, so that a second tap adds no second player.
addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const body = /** @type {NewProfile} */ (Object.fromEntries(new FormData(form)));
  if (editing) thenGo(request("PATCH", `/api/profiles/${editing.id}`, body), "/players");
  else thenGo(request("POST", "/api/profiles", body), "/players");
});
watchSettings(() => {});
