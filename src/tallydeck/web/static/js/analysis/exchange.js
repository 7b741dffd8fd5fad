/** The dialogs that put a game on the board, and take one off it as text or a link. */

import { onSubmit, reasonOf, request } from "../api.js";
import { copy, fillForm, find, findForm, onActions, openDialog } from "../dom.js";
import { readOptions } from "../options.js";
import { linkTo } from "./address.js";

/** @import {OpenedGame} from "tallydeck/api" */
/** @import {Study} from "./study.js" */

const importing = findForm("#import form");
const exporting = findForm("#export form");

/** @param {Study} study @param {string} refusal */
export function openImport({ opened }, refusal = "") {
  fillForm(importing, opened.options);
  find("[role=alert]", importing).textContent = refusal;
  openDialog("import");
}

/** @param {Study} study @param {boolean} isWhole */
function written(study, isWhole) {
  const { number, cards } = isWhole ? study.opened : { number: null, cards: null };
  const line = study.request(isWhole ? study.line : [study.here]);
  return request("POST", "/api/analysis/export", { ...line, number, cards });
}

/** @param {Study} study */
async function fillExport(study) {
  const chosen = () => new FormData(exporting).get("what");
  const what = chosen();
  fillForm(exporting, { link: "", text: "" });
  find("[role=status]", exporting).textContent = "";
  try {
    const { text } = await written(study, what === "game");
    if (chosen() === what) fillForm(exporting, { link: linkTo(study, what === "game"), text });
  } catch (error) {
    find("[role=status]", exporting).textContent = reasonOf(error);
  }
}

/** @param {string} name */
async function copyField(name) {
  /** @type {HTMLInputElement} */
  const field = find(`[name=${name}]`, exporting);
  if (field.value) find("[role=status]", exporting).textContent = await copy(field);
}

/** @param {() => Study} study @param {(opened: OpenedGame) => void} show */
export function watchExchange(study, show) {
  onSubmit(importing, async (fields) => {
    const options = readOptions(importing);
    if (options.scoring === "timed") options.scoring = "standard";
    const { game } = study();
    show(await request("POST", "/api/analysis", { game, options, text: `${fields.get("text")}` }));
  });
  exporting.addEventListener("change", () => fillExport(study()));
  onActions({
    import: () => openImport(study()),
    async edit() {
      try {
        const { board } = await written(study(), false);
        fillForm(importing, { ...study().opened.options, text: board });
      } catch (error) {
        find("[role=alert]", importing).textContent = reasonOf(error);
      }
    },
    export() {
      exporting.reset();
      openDialog("export");
      fillExport(study());
    },
    "copy-link": () => copyField("link"),
    "copy-text": () => copyField("text"),
  });
}
