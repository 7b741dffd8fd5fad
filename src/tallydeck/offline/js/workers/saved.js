/** The household's entries: text by key, in IndexedDB, with a copy here for Python to read.
 * Logs are most of them, so each is left in IndexedDB until Python has asked for it. */

import { ROOT } from "./files.js";

const [DATABASE, ENTRIES] = [`tallydeck ${new URL(ROOT).pathname}`, "entries"];
/** A new random one with each write, so that a second tab's Python notices the first one's. */
const REVISION = "revision";
/** Every key of a log lies between these two. */
const [LOGS, AFTER_LOGS] = ["log/", "log0"];
/** A request that needs more logs than this, as saving a copy does, gets them all at once. */
const LOGS_ONE_BY_ONE = 4;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Saved {
  /** @type {Map<string, string>} */
  entries = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {string | undefined} */
  #revision;
  /** What the keys of each log that has been loaded begin with. @type {Set<string>} */
  #logs = new Set();

  canSave() {
    return this.#open().then(
      () => true,
      () => false,
    );
  }

  async load() {
    const ranges = [IDBKeyRange.upperBound(LOGS, true), IDBKeyRange.lowerBound(AFTER_LOGS)];
    this.entries = new Map(await this.#within(ranges));
    this.#logs.clear();
    this.#revision = this.entries.get(REVISION);
    this.entries.delete(REVISION);
  }

  /** Load the log that has this page. False: there was nothing more to load.
   * @param {string} key @param {number} earlier How many its request has loaded already. */
  async loadLog(key, earlier) {
    const own = `${key.split(",")[0]},`;
    if (this.#logs.has(own) || this.#logs.has(LOGS)) return false;
    const start = earlier < LOGS_ONE_BY_ONE ? own : LOGS;
    apply(await this.#within([IDBKeyRange.bound(start, `${start}\uffff`)]), this.entries);
    this.#logs.add(start);
    return true;
  }

  /** @param {IDBKeyRange[]} ranges @returns {Promise<[string, string][]>} */
  async #within(ranges) {
    const store = (await this.#transaction("readonly")).objectStore(ENTRIES);
    const [keys, texts] = await Promise.all([
      Promise.all(ranges.map((range) => resultOf(store.getAllKeys(range)))),
      Promise.all(ranges.map((range) => resultOf(store.getAll(range)))),
    ]);
    const all = texts.flat();
    return keys.flat().map((key, n) => [`${key}`, all[n]]);
  }

  /** Save all of the changes or none. False: another has written since `load`, so none is saved.
   * @param {[string, string | null][]} changes */
  async commit(changes) {
    const transaction = await this.#transaction(changes.length ? "readwrite" : "readonly");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("AbortError"));
    });
    const store = transaction.objectStore(ENTRIES);
    if ((await resultOf(store.get(REVISION))) !== this.#revision) return false;
    if (!changes.length) return true;
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    try {
      for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
      store.put(revision, REVISION);
    } catch (fault) {
      transaction.abort();
      throw fault;
    }
    const fault = await ended;
    if (fault) throw fault;
    this.#revision = revision;
    apply(changes, this.entries);
    return true;
  }

  /** A browser may close the connection at any time, so a failure opens a new one for next time.
   * @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    try {
      return (await this.#open()).transaction(ENTRIES, mode, { durability: "strict" });
    } catch (fault) {
      this.#database = undefined;
      throw fault;
    }
  }

  async #open() {
    if (!this.#database) {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
      this.#database = resultOf(opening).then((database) => {
        database.onclose = database.onversionchange = () => {
          database.close();
          this.#database = undefined;
        };
        return database;
      });
    }
    return this.#database;
  }
}

/** For a browser that refuses to store anything. The page carries the entries to the next page. */
export class Unsaved {
  /** @param {string} carried */
  constructor(carried) {
    /** @type {Map<string, string>} */
    this.entries = new Map(JSON.parse(carried || "[]"));
  }

  async canSave() {
    return false;
  }

  async load() {}

  async loadLog() {
    return false;
  }

  /** @param {[string, string | null][]} changes */
  async commit(changes) {
    apply(changes, this.entries);
    return true;
  }
}

/** @param {[string, string | null][]} changes @param {Map<string, string>} entries */
function apply(changes, entries) {
  for (const [key, text] of changes) text === null ? entries.delete(key) : entries.set(key, text);
}
