/**
 * The second half of a double tap, or a key that is held down, does nothing new. The first may have
 * closed a dialog or swapped a button, and the second would land on whatever came into its place.
 */

const DOUBLE_TAP_MS = 400;
const NEAR = 24;
/** What is meant to be pressed again and again. The board judges its own taps. */
const REPEATABLE =
  "#board, :not(button), [data-do=undo], [data-do=redo], [data-do=earlier], [data-do=later]";

/** @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("#board") ?? target.closest("button, label") ?? target;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondPresses() {
  /** @type {{x: number, y: number, at: number, control: Element | null} | undefined} */
  let first;
  let ignoring = false;
  const before = { capture: true };

  addEventListener(
    "pointerdown",
    (event) => {
      const press = {
        x: event.x,
        y: event.y,
        at: event.timeStamp,
        control: controlAt(event.target),
      };
      const isSecond =
        !!first &&
        press.at - first.at < DOUBLE_TAP_MS &&
        Math.hypot(press.x - first.x, press.y - first.y) < NEAR;
      const isRepeat = press.control === first?.control && press.control?.matches(REPEATABLE);
      ignoring = isSecond && !isRepeat;
      if (ignoring) swallow(event);
      else first = press;
    },
    before,
  );
  addEventListener("click", (event) => ignoring && event.detail > 0 && swallow(event), before);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape") first = undefined; // The presses on either side are both meant.
      const control = controlAt(event.target);
      const presses = event.key === "Enter" && event.target instanceof HTMLButtonElement;
      if (event.repeat && presses && (control?.id === "board" || !control?.matches(REPEATABLE)))
        swallow(event);
    },
    before,
  );
}
