/** Passing a text on from a dialog: by the device's share sheet, or else by the clipboard. */

import { find } from "../dom.js";
import { _ } from "../language.js";

/** The player closed the share sheet, or it is open already from the tap before. */
const NOT_WANTED = ["AbortError", "InvalidStateError"];

/** @param {string} text @param {HTMLDialogElement} sheet */
export async function shareText(text, sheet) {
  if (await offered(text)) return;
  /** @type {HTMLTextAreaElement} */
  const field = find("textarea", sheet);
  const button = find("[data-do=share-result]", sheet);
  field.value = text;
  const copied = (await written(text)) || copiedFrom(field);
  field.hidden = copied;
  find("[role=status]", sheet).textContent = copied
    ? _("Copied.")
    : _("Your result is selected, ready to copy.");
  button.classList.toggle("copied", copied);
  if (copied) button.focus();
}

/** @param {HTMLDialogElement} sheet */
export function unshare(sheet) {
  find("textarea", sheet).hidden = true;
  find("[role=status]", sheet).textContent = "";
  find("[data-do=share-result]", sheet).classList.remove("copied");
}

/** @param {string} text */
function offered(text) {
  return navigator.share?.({ text }).then(
    () => true,
    ({ name }) => NOT_WANTED.includes(name),
  );
}

/** @param {string} text */
function written(text) {
  return navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
}

/** Over plain HTTP a browser copies only what is selected. @param {HTMLTextAreaElement} field */
function copiedFrom(field) {
  field.hidden = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
