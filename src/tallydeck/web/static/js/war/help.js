/** What rises over a keypad to help: a sentence, a picture, the worked answer, and a voice. */

import { icon, make } from "../dom.js";
import { _, language } from "../language.js";
import { comparisonPictures, handPicture } from "./pictures.js";
import { unfolded } from "./typeset.js";

/** @import {Help, Table} from "./types.js" */

/** @type {Record<string, string>} */
const SPOKEN = {
  "×": _("times"),
  "÷": _("divided by"),
  "−": _("minus"),
  "+": _("plus"),
  "=": _("equals"),
  "√": _("root"),
};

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
  const voice = localVoice() ? [speaker(said)] : [];
  const kind = said.matches(".answer") ? "words worked" : "words";
  return [...parts, make("div", { class: kind }, said, ...voice)];
}

/** iOS drops speech that no completed click began. @param {Element} said */
function speaker(said) {
  const attributes = { type: "button", class: "round", "aria-label": _("Read aloud") };
  const button = make("button", attributes, icon("speaker"));
  button.addEventListener("click", () => readAloud(said.textContent ?? ""));
  return button;
}

/** @param {Table} table @param {Help} help */
function words({ pointing, seats }, { nudge, answer, steps }) {
  if (!answer) return make("p", {}, nudge);
  if (pointing && !steps.length) {
    const winner = seats[Number(answer) - 1];
    return make(
      "p",
      {},
      winner ? _("{name}’s hand wins.", { name: winner.name }) : _("The best hands tie."),
    );
  }
  return unfolded(steps, answer);
}

/** Only a voice on this device: a remote one would send the words elsewhere. */
function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return usable.find((voice) => voice.default) ?? usable[0];
}
localVoice(); // Some browsers only begin to list their voices when first asked.

/** @param {string} text */
function readAloud(text) {
  const speech = new SpeechSynthesisUtterance(
    text.replace(/[×÷−+=√]/g, (sign) => ` ${SPOKEN[sign]} `),
  );
  speech.voice = localVoice() ?? null;
  speech.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
