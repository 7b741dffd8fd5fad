/** What rises over a keypad to help: a sentence, a picture, the worked answer, and a voice. */

import { icon, make } from "../dom.js";
import { _ } from "../language.js";
import { canSpeak, readAloud } from "../speech.js";
import { comparisonPictures, handPicture } from "./pictures.js";
import { unfolded } from "./typeset.js";
import { helpInWords } from "./words.js";

/** @import {Help, Table} from "./types.js" */

/** @param {Table} table @param {number} seat @param {Help | null} help
 * @param {boolean} pictureAsked */
export function helpFor(table, seat, help, pictureAsked) {
  const parts = [];
  if (pictureAsked || help?.pictured) {
    const drawn = table.pointing ? comparisonPictures(table) : [handPicture(table, seat)];
    parts.push(make("div", { class: drawn.length > 4 ? "pictures many" : "pictures" }, ...drawn));
  }
  if (!help) return parts;
  const said = words(table, help);
  const voice = canSpeak() ? [speaker(helpInWords(table, help))] : [];
  const kind = said.matches(".answer") ? "words worked" : "words";
  return [...parts, make("div", { class: kind }, said, ...voice)];
}

/** iOS drops speech that no completed click began. @param {string} said */
function speaker(said) {
  const attributes = { type: "button", class: "round", "aria-label": _("Read aloud") };
  const button = make("button", attributes, icon("speaker"));
  button.addEventListener("click", () => readAloud(said));
  return button;
}

/** @param {Table} table @param {Help} help */
function words(table, help) {
  const { nudge, answer, steps } = help;
  if (!answer) return make("p", {}, nudge);
  if (table.pointing && !steps.length) return make("p", {}, helpInWords(table, help));
  return unfolded(steps, answer);
}
