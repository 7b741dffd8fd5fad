/** The cards on the table. Each keeps its node, and glides from its old place to its new one. */

import { cardBack, cardFace } from "../cards/art.js";
import { make, wantsMotion } from "../dom.js";
import { TALL } from "./geometry.js";

/** @import {ScaledPlace} from "./geometry.js" */
/** @import {Layout, Piles} from "./types.js" */
/** @typedef {{pile: string, index: number, card: string | null}} Slot */
/** @typedef {"glide" | "deal" | "jump"} Pace */

const IN_THE_AIR = 200;
const DURATION = { glide: 230, deal: 340, jump: 0 };
const STAGGER = { glide: 0, deal: 20, jump: 0 };

export class Sprite {
  /** @type {Slot} */
  slot = { pile: "", index: 0, card: null };
  /** Whether a pointer is carrying it. */
  held = false;
  #inner = make("div", {}, cardBack());
  /** Of its node, before any scale. */
  width = 0;
  /** The width for which its transform was worked out. */
  #drawnWidth = 0;
  #transform = "";
  /** @type {Animation[]} */
  #flight = [];
  node = make("div", { class: "card down" }, this.#inner);

  /** @param {Slot} slot @param {import("../cards/art.js").Look} look @param {number | null} delay
   *   Before it turns over; null to turn at once. */
  assign(slot, look, delay) {
    const turning = !slot.card !== !this.slot.card;
    if (slot.card && slot.card !== this.slot.card) {
      this.#inner.querySelector(".face")?.remove();
      this.#inner.prepend(cardFace(slot.card, look));
    }
    this.slot = slot;
    Object.assign(this.node.dataset, { pile: slot.pile, card: slot.card ?? "" });
    this.node.classList.toggle("down", !slot.card);
    if (!turning || delay === null) return;
    const timing = { duration: 240, delay, fill: /** @type {const} */ ("backwards") };
    const [from, to] = slot.card ? [1, 0] : [0, 1];
    this.#inner.animate({ transform: ["none", "scale(0, 1.06)", "none"] }, timing);
    this.#inner.lastElementChild?.animate(
      { opacity: [from, from, to, to], offset: [0, 0.5, 0.5, 1] },
      timing,
    );
  }

  /** @param {ScaledPlace} place @param {number} duration @param {number} delay
   * @param {boolean} airborne */
  moveTo(place, duration = 0, delay = 0, airborne = true) {
    const scaled = this.#scaling(place.scale ?? 1);
    const transform = `translate(${place.x}px, ${place.y}px) rotate(${place.turn ?? 0}deg)${scaled}`;
    // Its node has changed size at once, so the glide begins by making up for that.
    const resized = this.#scaling(this.#drawnWidth / this.width || 1);
    this.#drawnWidth = this.width;
    const layer = this.slot.index + 1 + (this.held ? 2 * IN_THE_AIR : place.raised ? 60 : 0);
    this.node.style.zIndex = String(layer);
    if (transform === this.#transform) return;
    const flying = this.#flight.some((animation) => animation.playState === "running");
    const from = flying ? getComputedStyle(this.node).transform : this.#transform;
    for (const animation of this.#flight.splice(0)) animation.cancel();
    this.node.style.transform = this.#transform = transform;
    if (!duration || !from) return;
    const easing = "cubic-bezier(.2, .8, .3, 1)";
    const timing = { duration, delay, easing, fill: /** @type {const} */ ("backwards") };
    this.#flight.push(this.node.animate({ transform: [from + resized, transform] }, timing));
    if (airborne || flying) {
      const zIndex = layer + IN_THE_AIR;
      this.#flight.push(this.node.animate({ zIndex: [zIndex, zIndex] }, { duration, delay }));
    }
  }

  /** A transform that leaves the top left corner where it is. @param {number} scale */
  #scaling(scale) {
    const shift = ((scale - 1) * this.width) / 2;
    return scale === 1 ? "" : ` translate(${shift}px, ${shift * TALL}px) scale(${scale})`;
  }

  shake() {
    if (wantsMotion()) this.#inner.animate({ translate: ["0", "-7%", "7%", "-4%", "0"] }, 260);
  }
}

export class Sprites {
  /** @type {Sprite[]} */
  all = [];
  #layer;
  #look;

  /** @param {HTMLElement} layer @param {import("../cards/art.js").Look} look */
  constructor(layer, look) {
    this.#layer = layer;
    this.#look = look;
  }

  /** @param {string} pile From its buried card to its exposed one. */
  in(pile) {
    const found = this.all.filter((sprite) => sprite.slot.pile === pile);
    return found.sort((a, b) => a.slot.index - b.slot.index);
  }

  /** Stack a fresh deck, face down, ready to deal.
   * @param {number} count @param {ScaledPlace} place @param {number} width Of the layout's cards. */
  gather(count, place, width = 0) {
    this.all = Array.from({ length: count }, () => Object.assign(new Sprite(), { width }));
    for (const sprite of this.all) sprite.moveTo(place);
    this.#layer.replaceChildren(...this.all.map((sprite) => sprite.node));
  }

  /** @param {Piles} piles @param {Layout} layout @param {Pace} pace */
  show(piles, layout, pace) {
    if (!wantsMotion()) pace = "jump";
    // Row by row, as a dealer goes.
    const slots = Object.entries(piles)
      .flatMap(([pile, cards]) => cards.map((card, index) => ({ pile, index, card })))
      .sort((a, b) => a.index - b.index);
    const sprites = this.#match(slots);
    let dealt = 0;
    for (const slot of slots) {
      const sprite = /** @type {Sprite} */ (sprites.get(slot));
      const { places } = layout.piles[slot.pile];
      const place = places[slot.index];
      const delay = slot.pile === "stock" ? 0 : STAGGER[pace] * dealt++;
      const travels = sprite.slot.pile !== slot.pile || sprite.node.matches(".lifted");
      sprite.assign(slot, this.#look, pace === "jump" ? null : delay + (pace === "deal" ? 200 : 0));
      sprite.width = layout.width;
      if (sprite.held) continue;
      const above = places[slot.index + 2];
      sprite.node.classList.remove("lifted");
      sprite.node.classList.toggle("buried", above?.x === place.x && above?.y === place.y);
      sprite.node.classList.toggle("fanned", !!place.fanned);
      sprite.node.classList.toggle("covered", !!place.covered);
      sprite.moveTo(place, DURATION[pace], delay, travels && slot.pile !== "stock");
    }
  }

  /**
   * Which sprite shows each slot. A face-down card has no identity, so after the cards known by
   * name come those in the same place, and the rest must have gone to or from the stock.
   * @param {Slot[]} slots
   */
  #match(slots) {
    const free = new Set([...this.all].sort((a, b) => b.slot.index - a.slot.index));
    /** @type {Map<Slot, Sprite>} */
    const matched = new Map();
    /** @type {((old: Slot, slot: Slot) => boolean)[]} */
    const likenesses = [
      (old, slot) => !!slot.card && old.card === slot.card,
      (old, slot) => old.pile === slot.pile && old.index === slot.index,
      () => true,
    ];
    for (const alike of likenesses) {
      for (const slot of slots.filter((slot) => !matched.has(slot))) {
        const sprite = [...free].find((sprite) => alike(sprite.slot, slot));
        if (!sprite) continue;
        matched.set(slot, sprite);
        free.delete(sprite);
      }
    }
    return matched;
  }
}
