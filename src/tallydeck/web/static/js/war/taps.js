/** One tap does one thing, whether it comes from a finger, a mouse or a screen reader. */

/** Two taps this close in time and place are one double tap. */
export const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;
/** A click this soon after a pointer was down is that pointer's own. */
const CLICK_FOLLOWS_MS = 400;
const CONTROLS = "button, a, label, summary, .seat, dialog";
/** Two taps on a key that types are meant as two: 77 is an answer. */
const ACTS_ONCE = "button:not([data-types]), .seat";

/** @typedef {{x: number, y: number, time: number, control: Element | null,
 *   under: Element | null, repeated: boolean}} Tap */

/** The last tap on each keypad, and elsewhere. @type {Map<Element | null, Tap>} */
const lastTaps = new Map();
/** Pointers whose click has yet to come.
 * @type {Map<number, {time: number, repeated: boolean, control: Element | null}>} */
const unclicked = new Map();
/** @type {WeakSet<Event>} */
const clicksOfPointers = new WeakSet();

/** @param {EventTarget | null} target @param {string} selector */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);
/** @param {number} x @param {number} y */
const controlAt = (x, y) => closest(document.elementFromPoint(x, y), CONTROLS);

/** Whether a tap would be the second of a double tap: it does the same thing again, or lands on
 * whatever the first put in its place. Taps elsewhere are never held up.
 * @param {number} x @param {number} y */
export function isRepeat(x, y, control = controlAt(x, y), time = performance.now()) {
  return [...lastTaps.values()].some((tap) => {
    const near = Math.hypot(x - tap.x, y - tap.y) <= DOUBLE_TAP_PIXELS;
    if (!near || time - tap.time >= DOUBLE_TAP_MS) return false;
    if (controlAt(tap.x, tap.y) !== tap.under) return true;
    return control === tap.control && (tap.repeated || !!control?.matches(ACTS_ONCE));
  });
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  if (event.button) return;
  const { clientX: x, clientY: y, timeStamp: time, target } = event;
  const control = closest(target, CONTROLS);
  const repeated = isRepeat(x, y, control, time);
  for (const [pad, tap] of lastTaps) if (time - tap.time >= DOUBLE_TAP_MS) lastTaps.delete(pad);
  lastTaps.set(closest(target, ".pad"), { x, y, time, control, under: controlAt(x, y), repeated });
  unclicked.set(event.pointerId, { time, repeated, control });
  if (repeated) ignore(event);
}

/** @param {PointerEvent} event */
function pointerUp({ pointerId, timeStamp }) {
  const pointer = unclicked.get(pointerId);
  if (pointer) pointer.time = timeStamp;
}

/** Neither `detail` nor `pointerId` tells whether a click had a pointer, so its time does.
 * @param {MouseEvent} event */
function clicked(event) {
  const pointers = [...unclicked].sort(([, a], [, b]) => b.time - a.time);
  const [id, pointer] = pointers[0] ?? [];
  if (!pointer || event.timeStamp - pointer.time > CLICK_FOLLOWS_MS) return;
  unclicked.delete(id);
  clicksOfPointers.add(event);
  // A key and a dialog's backdrop act as the pointer comes down. Its click may land elsewhere.
  const hasActed = pointer.control?.matches("[data-key], dialog:not([open])");
  if (pointer.repeated || hasActed) ignore(event);
}

addEventListener("pointerdown", pointerDown, true);
addEventListener("pointerup", pointerUp, true);
addEventListener("click", clicked, true);
// Two taps with Escape between them are both meant.
addEventListener("keydown", ({ key }) => key === "Escape" && lastTaps.delete(null), true);

/** Hear each press of a key once. Two fingers at once make no click, and two players do tap at
 * once, so a pointer presses as it comes down. A screen reader may send only a click.
 * @param {HTMLElement} keypad @param {(key: string) => void} press */
export function onKeyPressed(keypad, press) {
  const pressed = (/** @type {Event} */ { target }) => {
    const key = closest(target, "button")?.getAttribute("data-key");
    if (key) press(key);
  };
  keypad.addEventListener("pointerdown", (event) => event.button || pressed(event));
  keypad.addEventListener("click", (event) => clicksOfPointers.has(event) || pressed(event));
  keypad.addEventListener("mousedown", (event) => event.preventDefault());
}
