/** Fetching a deck other than the usual one. */

/** What is printed on a card.
 * @typedef {(card: string, look: import("./cards/art.js").Look) => string} Deck */

/** @type {Promise<unknown> | undefined} */
let styled;

/** A worked-out address keeps the decks out of the static edition's bundle, which lies here too.
 * @param {string} path */
const beside = (path) => new URL(path, import.meta.url).href;

/** @param {string} name @returns {Promise<Deck>} */
export async function fetchDeck(name) {
  styled ??= new Promise((onload) => {
    const link = { rel: "stylesheet", href: beside("../css/decks.css"), onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return (await Promise.all([import(beside(`cards/decks/${name}.js`)), styled]))[0].default;
}
