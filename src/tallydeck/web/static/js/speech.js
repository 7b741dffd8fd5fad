/** Saying things aloud, with a voice of this device. The newest words always cut off the last. */

import { findAll } from "./dom.js";
import { language } from "./language.js";
import { settings } from "./settings.js";
import { inLesson, isAudible, onGesture, setSound } from "./sound.js";

/** Engines do fail to report a start or an end, so neither is awaited for longer than this. */
const PATIENCE_MS = { start: 2000, letter: 150 };
/** Apple's joke and robot voices, and eSpeak's variants. */
const ODD_VOICES = /eloquence|speech\.synthesis|\+|%2B/;

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** What is being said. Chrome reports no end of an utterance that nobody holds.
 * @type {{utterance: SpeechSynthesisUtterance, done: () => void} | undefined} */
let saying;
/** Words that have not begun, for want of a gesture or of the list of voices. */
let unheard = "";
let isUnlocked = false;

/** Only a voice on this device: a remote one would send the words elsewhere. */
function localVoice() {
  const tag = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replace("_", "-");
  const merit = (/** @type {SpeechSynthesisVoice} */ each) =>
    (ODD_VOICES.test(each.voiceURI) ? 0 : 4) +
    (each.default ? 2 : 0) +
    (navigator.languages.includes(tag(each)) ? 1 : 0);
  voice ??= (engine?.getVoices() ?? [])
    .filter((each) => each.localService && tag(each).split("-")[0] === language)
    .sort((a, b) => merit(b) - merit(a))[0];
  return voice;
}

export const canSpeak = () => !!localVoice();

/** Whether things are to be said without being asked for. */
export const isSpeaking = () => settings.speak && isAudible();

export function hush() {
  unheard = "";
  if (!saying) return;
  saying.done();
  saying = undefined;
  engine?.cancel();
}

/** Say something, if the player has speech on. Resolves when it is over, or at once.
 * @param {string} text */
export async function speak(text) {
  if (isSpeaking()) await readAloud(text);
}

/** Say something that a tap has asked for, whatever the settings.
 * @param {string} text @returns {Promise<void>} */
export function readAloud(text) {
  hush();
  unheard = text;
  return new Promise((done) => {
    const chosen = localVoice();
    if (!chosen || !text) return done();
    const utterance = new SpeechSynthesisUtterance(text);
    let timer = setTimeout(done, PATIENCE_MS.start);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.9 });
    utterance.onstart = () => {
      isUnlocked = true;
      if (saying?.utterance === utterance) unheard = "";
      clearTimeout(timer);
      timer = setTimeout(done, PATIENCE_MS.start + PATIENCE_MS.letter * text.length);
    };
    utterance.onend = utterance.onerror = () => {
      if (saying?.utterance === utterance) saying = undefined;
      done();
    };
    saying = { utterance, done };
    engine?.speak(utterance);
  });
}

/** Read out each `data-say` under `root`: when a `data-do="say"` button in it, or that is it, is
 * tapped, and with speech on, when it gets the focus. @param {HTMLElement | Document} root */
export function speakOnTouch(root) {
  const wordsAt = (/** @type {EventTarget | null} */ target) =>
    (target instanceof Element && target.closest("[data-say]")?.getAttribute("data-say")) || "";
  const isSpeaker = (/** @type {EventTarget | null} */ target) =>
    target instanceof Element && target.closest("[data-do=say]");
  root.addEventListener("click", (event) => {
    if (!isSpeaker(event.target)) return;
    event.preventDefault(); // It may lie in a link or a label.
    readAloud(wordsAt(event.target));
  });
  root.addEventListener("focusin", ({ target }) => wordsAt(target) && speak(wordsAt(target)));
  drawControls();
}

function drawControls() {
  for (const note of findAll("#speak-switch small")) note.hidden = canSpeak();
  for (const button of findAll("[data-do=say]")) button.hidden = !canSpeak();
  for (const label of findAll("#speak-switch")) label.hidden = inLesson;
}

// iOS drops all speech, and says nothing of it, until some has begun in a gesture. The usual cure,
// an empty utterance, leaves Chromium on Linux silent until it is restarted.
onGesture(({ type, isTrusted }) => {
  if (isUnlocked || !unheard || !canSpeak() || engine?.speaking) return;
  readAloud(unheard);
  isUnlocked = isTrusted && type === "click";
});
// Safari 15 has no `addEventListener` here.
if (engine)
  engine.onvoiceschanged = () => {
    voice = undefined;
    drawControls();
    if (unheard && !saying) readAloud(unheard);
  };
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "speak") return;
  if (!target.checked) hush();
  else if (!settings.sound) setSound(true);
});
document.addEventListener("visibilitychange", () => document.hidden && hush());
addEventListener("pagehide", hush);
addEventListener("sound", () => settings.sound || hush());
drawControls();
