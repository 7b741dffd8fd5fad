/** A shower of suits and signs, for a win. */

import { make, wantsMotion } from "./dom.js";

const SIGNS = "+−×÷=★●▲";
const COLOURS = ["#ffcf4d", "#ff8a7a", "#8fd3ff", "#ffffff", "#c3a6ff", "#9be58f"];

/** It gives the layer that they fall in, for whoever must end it early. */
export function confetti(count = 70) {
  if (!wantsMotion()) return;
  const sky = make("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(sky);
  const falls = Array.from({ length: count }, (_, n) => {
    const piece = make("span", {}, SIGNS[n % SIGNS.length]);
    piece.style.color = COLOURS[n % COLOURS.length];
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.fontSize = `${16 + Math.random() * 26}px`;
    sky.append(piece);
    const drift = (Math.random() - 0.5) * 240;
    const landed = `translate(${drift}px, 115vh) rotate(${drift * 5}deg)`;
    return piece.animate([{ transform: "none" }, { transform: landed }], {
      duration: 2200 + Math.random() * 1500,
      delay: Math.random() * 1100,
      easing: "cubic-bezier(.3, .1, .7, .8)",
    }).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
  return sky;
}
