/** What every page has: dialogs that close, a choice of language, and the `<playing-card>` element. */

import { complain, request } from "./api.js";
import { cardBack, cardFace, cardName } from "./cards/art.js";
import { closeDialogs, onActions } from "./dom.js";
import "./double-taps.js";
import { _ } from "./language.js";

/** @import {LanguageChoice} from "tallydeck/api" */

/** `<playing-card card="7H" look="war">`. Without a card it lies face down. */
class PlayingCard extends HTMLElement {
  connectedCallback() {
    const card = this.getAttribute("card");
    const look = /** @type {import("./cards/art.js").Look} */ (
      this.getAttribute("look") ?? "plain"
    );
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", card ? cardName(card, look) : _("a face-down card"));
    this.replaceChildren(card ? cardFace(card, look) : cardBack());
  }
}
customElements.define("playing-card", PlayingCard);

/** The choice is this browser's. Every game is on the server, so a reload loses nothing.
 * @param {HTMLElement} button */
function chooseLanguage({ lang }) {
  request("PUT", "/api/language", {
    language: /** @type {LanguageChoice["language"]} */ (lang),
  }).then(() => location.reload(), complain);
}

onActions({ close: closeDialogs, language: chooseLanguage });
document.addEventListener("pointerdown", ({ target }) => {
  // A dialog's content fills it, so only the backdrop reports the dialog itself.
  if (target instanceof HTMLDialogElement && !target.matches(".stays")) target.close();
});
