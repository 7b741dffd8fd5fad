/** The scripts' only way to the server. Replace this module, and something else can answer. */

import { underRoot } from "./root.js";

/** @type {(path: string, sending: RequestInit) => Promise<Response>} */
export const send = (path, sending) => fetch(underRoot(path), sending);

/** If it throws, the page polls through `send` instead. @type {(path: string) => WebSocket} */
export const connect = (path) =>
  new WebSocket(location.origin.replace(/^http/, "ws") + underRoot(path));
