// The WebSocket, and calling again when it is lost.

import { greeting, isCommand, sizeReport } from "./telnet.js";

/**
 * These are line.PageState and its parts.
 * @typedef {{label: string, holds: "" | "username" | "current-password" | "new-password", limit: number, try: number}} Field
 * @typedef {{key: string, cap: string, does: string}} Command
 * @typedef {object} State
 * @property {{token: string, game: string}} ticket
 * @property {string} title
 * @property {boolean} plain
 * @property {Field} [field]
 * @property {Command[]} [commands]
 * @property {string} [copy]
 * @property {string} [ending]
 * @property {string} [farewell]
 *
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(text: string) => void} output
 * @property {(state: State) => void} state
 * @property {(words: string | undefined) => void} closed with no words if the line was refused
 */

const normalClosure = 1000;
const firstWait = 500, longestWait = 15_000;

export class Call {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {State | undefined} */
  #state;
  #listener;
  #size = { cols: 80, rows: 24 };
  #wait = firstWait;
  #timer = 0;
  #wantedBack = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => this.#wantedBack && !document.hidden && this.dial();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    // A page that Back restores has lost its socket, and may not be told.
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && this.dial());
  }

  dial() {
    this.#hangUp();
    const address = new URL(".", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const offers = ["soldoor", ...(sessionStorage.getItem(address.pathname)?.split(" ") ?? [])];
    if (new URLSearchParams(location.search).has("plain")) offers.push("plain");
    const socket = (this.#socket = new WebSocket(address, offers));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(Uint8Array.of(...greeting, ...sizeReport(this.#size)));
      this.#listener.opened();
    };
    socket.onmessage = (/** @type {MessageEvent<string | ArrayBuffer>} */ { data }) => {
      if (typeof data === "string") this.#take(JSON.parse(data), address.pathname);
      else if (!isCommand(new Uint8Array(data))) this.#listener.output(new TextDecoder().decode(data));
    };
    socket.onclose = ({ code }) => this.#closed(code);
  }

  /** @param {string} keys */
  type(keys) {
    if (keys) this.#send(new TextEncoder().encode(keys));
  }

  /** @param {{cols: number, rows: number}} size */
  resize(size) {
    this.#size = size;
    this.#send(sizeReport(size));
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  #send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#state = undefined;
    this.#wantedBack = false;
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
  }

  /**
   * The ticket is kept for this tab only, so closing it signs the player out.
   * @param {State} state
   * @param {string} path tells apart two games on one site
   */
  #take(state, path) {
    const { token, game } = state.ticket;
    sessionStorage.setItem(path, `token.${token} game.${game}`);
    this.#state = state;
    if (!state.ending) this.#wait = firstWait;
    this.#listener.state(state);
  }

  /** @param {number} code */
  #closed(code) {
    const ending = this.#state?.ending;
    const lost = ending ? ending === "shutdown" : code !== normalClosure;
    // A phone in a pocket goes idle, and its owner expects the game on waking it.
    this.#wantedBack = lost || (document.hidden && (ending === "idle" || ending === "no sign-in"));
    this.#listener.closed(lost ? "The line is down. Calling again…" : this.#state?.farewell);
    if (lost && !document.hidden) {
      // The spread keeps a restarted server from getting all its callers at once.
      this.#timer = setTimeout(() => this.dial(), this.#wait * (0.5 + Math.random()));
      this.#wait = Math.min(2 * this.#wait, longestWait);
    }
  }
}
