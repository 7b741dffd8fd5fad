/** What every page has: dialogs that close, and the `<playing-card>` element. */

import { cardBack, cardFace, cardName } from "./cards/art.js";
import { closeDialogs, onActions } from "./dom.js";
import { _, chooseLanguage } from "./language.js";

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

onActions({ close: closeDialogs, language: (button) => chooseLanguage(button.lang) });
document.addEventListener("pointerdown", ({ target }) => {
  // A dialog's content fills it, so only the backdrop reports the dialog itself.
  if (target instanceof HTMLDialogElement && !target.matches(".stays")) target.close();
});
