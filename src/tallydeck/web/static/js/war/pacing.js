/** A table does one thing at a time, and pauses so that people can follow. */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;
let endPause = () => {};

/** Run a job after those before it. @template T @param {() => Promise<T>} job */
export function inTurn(job) {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

export const allDone = () => queue;

/** A wait that `hurry` ends early. Beginning another abandons it.
 * @param {number} ms @param {Promise<unknown>} [also] It lasts until this is over too. */
export function pause(ms, also) {
  return new Promise((resolve) => {
    clearTimeout(timer);
    timer = setTimeout(async () => resolve(await also), ms);
    endPause = () => resolve(undefined);
  });
}

export const hurry = () => endPause();
