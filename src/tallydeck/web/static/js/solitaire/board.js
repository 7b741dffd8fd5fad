/** The table top: the piles' places and captions, the cards, and what lies under a point. */

import { cardName } from "../cards/art.js";
import { find, make } from "../dom.js";
import { _, ngettext } from "../language.js";
import { settings } from "../settings.js";
import { around, inside, overlap } from "./geometry.js";
import { mirrored } from "./mirror.js";
import { placeNotices, steadyNotices } from "./notices.js";
import { Sprites } from "./sprites.js";

/** @import {ScaledPlace} from "./geometry.js" */
/** @import {Box, Game, Layout, Piles, Point, Spot, Table, Transfer} from "./types.js" */
/** @typedef {{button: HTMLButtonElement, slot: HTMLElement, panel: HTMLElement}} PileParts */

export class Board {
  element = find("#board");
  /** @type {Layout} */
  layout = { width: 0, height: 0, piles: {} };
  /** The piles as drawn, which may be a move ahead of the server. @type {Piles} */
  piles = {};
  /** @type {Map<string, PileParts>} */
  parts = new Map();
  /** Whether a real mouse, pen or finger began the click that comes next. */
  pointerPressed = false;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.sprites = new Sprites(find("#cards"), game.look);
  }

  /** @param {Table} table @param {Piles} piles @param {import("./sprites.js").Pace} pace */
  draw(table, piles, pace) {
    this.piles = piles;
    steadyNotices();
    this.#layOut(table, pace === "deal");
    if (placeNotices(this)) this.#layOut(table, false);
    if (pace === "deal") {
      const count = Object.values(piles).flat().length;
      this.sprites.gather(count, this.layout.piles.stock.base, this.layout.width);
    }
    this.sprites.show(piles, this.layout, pace);
    this.element.dispatchEvent(new Event("drawn"));
  }

  /** Ring the cards that are picked up or advised, and the places where they can go.
   * @param {string} kind @param {{pile: string, count: number} | null} from @param {string[]} to */
  mark(kind, from, to) {
    const marked = from ? this.sprites.in(from.pile).slice(-from.count) : [];
    const tops = to.map((pile) => this.sprites.in(pile).at(-1));
    for (const sprite of this.sprites.all) {
      sprite.node.classList.toggle(kind, marked.includes(sprite));
      sprite.node.classList.toggle(`${kind}-target`, tops.includes(sprite));
    }
    for (const [pile, { slot, panel }] of this.parts) {
      const bare = !this.piles[pile].length;
      slot.classList.toggle(`${kind}-target`, bare && to.includes(pile));
      panel.classList.toggle(`${kind}-landing`, to.includes(pile));
    }
  }

  /** Make a move glow, or none. @param {Transfer | null | undefined} move */
  pointOut(move) {
    if (!move) this.mark("advised", null, []);
    else if (move.move === "d") this.mark("advised", null, ["stock"]);
    else this.mark("advised", { pile: move.source, count: move.count }, [move.target]);
  }

  /** @param {string} pile */
  nameOf(pile) {
    return this.#game.names(pile)[0];
  }

  /** @param {PointerEvent} event @returns {Point} */
  pointOf(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Point} point @returns {Spot | null} */
  spotAt(point) {
    const piles = Object.entries(this.layout.piles);
    const [pile, laid] = piles.find(([, { zone }]) => inside(point, zone)) ?? [];
    if (!pile || !laid) return null;
    const index = laid.places.map((place) => inside(point, this.cardBox(place))).lastIndexOf(true);
    return index < 0 ? { pile } : { pile, card: this.piles[pile][index] };
  }

  /** The piles that a card lying here touches, the most covered first. @param {Point} corner */
  pilesUnder(corner) {
    return Object.entries(this.layout.piles)
      .map(([pile, { zone }]) => ({ pile, area: overlap(this.cardBox(corner), zone) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
  }

  /** @param {ScaledPlace} corner @returns {Box} */
  cardBox({ x, y, scale = 1 }) {
    return { x, y, width: this.layout.width * scale, height: this.layout.height * scale };
  }

  /** @param {Table} table @param {boolean} isNewGame */
  #layOut(table, isNewGame) {
    const room = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.layout = this.#game.layout(this.piles, room, table.options);
    if (settings.mirrored) this.layout = mirrored(this.layout, room.width);
    this.element.style.setProperty("--card", `${this.layout.width}px`);
    this.element.classList.toggle("big-corners", !!this.layout.bigCorners);
    if (isNewGame) this.#makePiles();
    for (const [pile, parts] of this.parts) this.#caption(pile, parts, table);
  }

  #makePiles() {
    const focused = find("#piles").contains(document.activeElement);
    this.parts.clear();
    for (const pile of Object.keys(this.layout.piles)) {
      this.parts.set(pile, {
        button: make("button", { class: "pile", type: "button", "data-pile": pile }),
        slot: make("div", { class: "slot", "data-pile": pile }),
        panel: make("div", { class: "panel", "data-pile": pile }),
      });
    }
    const all = [...this.parts.values()];
    for (const [n, { button }] of all.entries()) button.tabIndex = n ? -1 : 0;
    find("#places").replaceChildren(...all.flatMap(({ slot, panel }) => [slot, panel]));
    find("#piles").replaceChildren(...all.map(({ button }) => button));
    if (focused) all[0].button.focus();
  }

  /** @param {string} pile @param {PileParts} parts @param {Table} table */
  #caption(pile, { button, slot, panel }, table) {
    const laid = this.layout.piles[pile];
    const caption = this.#game.caption(pile, table, this.piles);
    const base = this.cardBox(laid.base);
    setBox(button, around([base, ...laid.places.map((place) => this.cardBox(place))]));
    setBox(slot, base);
    slot.style.setProperty("--card", `${base.width}px`);
    if (laid.panel) setPanel(panel, laid.panel, around([base, laid.panel]));
    refill(slot, caption.slot);
    refill(panel, caption.panel ?? []);
    const spoken = `${this.nameOf(pile)}: ${this.#contents(pile)}. ${caption.spoken ?? ""}`;
    button.setAttribute("aria-label", spoken.trim());
  }

  /** The cards that a sighted player can see in a pile, in words. @param {string} pile */
  #contents(pile) {
    const cards = this.piles[pile];
    const { places } = this.layout.piles[pile];
    const showing = cards.flatMap((card, n) => {
      const hidden = places[n + 1]?.x === places[n].x && places[n + 1]?.y === places[n].y;
      return card && !hidden ? [cardName(card, this.#game.look)] : [];
    });
    const down = cards.filter((card) => !card).length;
    const backs = ngettext("{count} face-down card", "{count} face-down cards", down);
    return [...(down ? [backs] : []), ...showing].join(", ") || _("empty");
  }
}

/** @param {HTMLElement} element @param {Box} box */
function setBox({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** @param {HTMLElement} panel @param {Box} box @param {Box} tray What holds it and its pile. */
function setPanel(panel, box, tray) {
  setBox(panel, box);
  const measures = {
    across: box.width,
    down: box.height,
    "tray-left": tray.x - box.x,
    "tray-top": tray.y - box.y,
    "tray-across": tray.width,
    "tray-down": tray.height,
  };
  for (const [name, pixels] of Object.entries(measures)) {
    panel.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** Replace an element's children only if they differ, so that icons do not blink.
 * @param {HTMLElement} element @param {Node[]} children */
function refill(element, children) {
  const same =
    children.length === element.childNodes.length &&
    children.every((child, n) => child.isEqualNode(element.childNodes[n]));
  if (!same) element.replaceChildren(...children);
}
