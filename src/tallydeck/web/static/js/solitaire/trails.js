/** The prints that bouncing cards leave behind them, on a canvas under the cards. */

import { findAll, make } from "../dom.js";

/** @import {Pose, Room} from "./displays.js" */

/** Between two prints, over the card's width. */
const APART = 0.15;
/** A device that falls this far behind leaves prints out, or it would only fall further. */
const LATEST_S = 0.12;
/** Older prints fade, or the cards would be lost among them. */
const [FADE_EVERY_S, FADE_BY] = [0.06, "rgb(0 0 0 / 11%)"];

/** Only a print's edges show, so it has no more than the card's corners.
 * @param {HTMLElement} card @param {number} width In the canvas's pixels. */
function stampOf(card, width) {
  const stamp = make("canvas", { width: `${width}`, height: `${Math.round(1.4 * width)}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (stamp.getContext("2d"));
  pen.scale(width / 100, width / 100);
  pen.fillStyle = getComputedStyle(card).getPropertyValue("--paper");
  pen.strokeStyle = "#0008";
  const edge = new Path2D("M9 1H91Q99 1 99 9V131Q99 139 91 139H9Q1 139 1 131V9Q1 1 9 1Z");
  pen.fill(edge);
  pen.stroke(edge);
  pen.lineCap = pen.lineJoin = "round";
  for (const mark of findAll(":is(.index, .corner-suit, .value) path", card)) {
    const placed = mark instanceof SVGPathElement && mark.getCTM();
    if (!placed) continue;
    const { color, fill, strokeWidth } = getComputedStyle(mark);
    const outline = new Path2D(mark.getAttribute("d") ?? "");
    pen.setTransform(new DOMMatrix().scale(width / card.offsetWidth).multiply(placed));
    Object.assign(pen, {
      fillStyle: color,
      strokeStyle: color,
      lineWidth: parseFloat(strokeWidth),
    });
    if (fill === "none") pen.stroke(outline);
    else pen.fill(outline);
  }
  return stamp;
}

/** Evenly spaced places along a flight, until it leaves the table.
 * @param {Pose[]} poses @param {Room} room */
function* printsAlong(poses, { width, card }) {
  let owed = APART * card;
  for (const [n, to] of poses.slice(1).entries()) {
    const from = poses[n];
    if (Math.abs(from.x - width / 2) > (width + card) / 2) return;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; owed < length; owed += APART * card) {
      const part = (/** @type {"x" | "y" | "at"} */ key) =>
        from[key] + ((to[key] - from[key]) * owed) / length;
      yield { x: part("x"), y: part("y"), at: part("at") };
    }
    owed -= length;
  }
}

/** It stops when its canvas is taken off the page.
 * @param {{node: HTMLElement, poses: Pose[]}[]} flights @param {Room} room
 * @param {Animation} clock Any of the flights. */
export function trails(flights, room, clock) {
  // A large screen would otherwise have too many pixels to fill in each frame.
  const sharpness = Math.min(devicePixelRatio, 2, 1920 / Math.max(room.width, room.height));
  const [width, height, card] = [room.width, room.height, room.card].map((size) =>
    Math.round(size * sharpness),
  );
  const canvas = make("canvas", { class: "trails", width: `${width}`, height: `${height}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const prints = flights
    .flatMap(({ node, poses }) => {
      const stamp = stampOf(node, card);
      return [...printsAlong(poses, room)].map((print) => ({ ...print, stamp }));
    })
    .sort((a, b) => b.at - a.at);
  let fadedAt = 0;
  pen.fillStyle = FADE_BY;
  function paint() {
    const now = Number(clock.currentTime) / 1000;
    if (now - fadedAt >= FADE_EVERY_S) {
      pen.globalCompositeOperation = "destination-out";
      pen.fillRect(0, 0, width, height);
      pen.globalCompositeOperation = "source-over";
      fadedAt = now;
    }
    while (prints.length && prints[prints.length - 1].at <= now) {
      const [{ x, y, at, stamp }] = prints.splice(-1);
      if (now - at > LATEST_S) continue;
      pen.drawImage(stamp, x * sharpness - card / 2, y * sharpness - 0.7 * card);
    }
    if (canvas.isConnected) requestAnimationFrame(paint);
  }
  requestAnimationFrame(paint);
  return canvas;
}
