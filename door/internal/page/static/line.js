// The line to the server: it notices silence, says so, and calls again.

import { byId, root } from "./dom.js";
import { kept } from "./history.js";

/** @import { Command, Update } from "./protocol.js" */

/** In ms. */
const limits = {
  quiet: 2500, // from the page, which then asks whether the server is there
  late: 2500, // for an answer, after which no more commands are taken
  dead: 7000,
  firstPause: 250,
  longestPause: 4000,
  activity: 30_000, // between signs that the player is typing or reading
};

const waiting = "Waiting for the line…";

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {"calling" | "live" | "resting" | "over"} */
  #status = "calling";
  #pause = limits.firstPause;
  #retry = 0;
  #sent = 0;
  #heardAt = 0;
  #wroteAt = 0;
  #askedAt = 0; // of the first message that has had no answer
  #activeAt = 0;
  #serverAhead = -Infinity; // its clock less ours
  #secret = "";
  #show;
  #lost;
  #offers;

  /**
   * @param {(update: Update) => void} show
   * @param {() => void} lost is called when commands that were sent will get no answer
   * @param {string[]} offers more subprotocols
   */
  constructor(show, lost, offers = []) {
    this.#show = show;
    this.#lost = lost;
    this.#offers = offers;
    setInterval(() => this.#watch(), 500);
    document.addEventListener("visibilitychange", () => this.#showOrHide());
    addEventListener("online", () => this.#hurry());
    addEventListener("pageshow", () => this.#hurry());
    for (const kind of ["pointerdown", "keydown", "input", "scroll"]) {
      addEventListener(kind, () => this.#stir(), { capture: true, passive: true });
    }
    byId("call-again").addEventListener("click", () => this.open());
  }

  open() {
    this.#drop();
    this.#status = "calling";
    this.#heardAt = this.#wroteAt = performance.now();
    this.#serverAhead = -Infinity;
    // These are the only header that a page can set. In the address they would end up in a proxy's log.
    const hello = Object.entries({ tab: kept.tab, secret: this.#secret, at: kept.bookmark });
    const offers = hello.filter(([, value]) => value).map(([name, value]) => `${name}.${value}`);
    const socket = new WebSocket(root.href.replace(/^http/, "ws"), ["soldoor-page", ...offers, ...this.#offers]);
    socket.binaryType = "arraybuffer";
    socket.onmessage = (message) => this.#receive(message.data);
    socket.onclose = () => this.#callLater();
    this.#socket = socket;
  }

  /**
   * Nothing is kept for later: a command that cannot be sent now is never played.
   * @param {Command} command
   * @returns {number} its number, or 0 if it was not sent
   */
  send(command) {
    if (this.#status !== "live" || this.#isLate()) {
      if (!byId("line-words").textContent) tell(waiting);
      return 0;
    }
    this.#sent++;
    this.#write({ ...command, number: this.#sent, at: Math.round(performance.now() + this.#serverAhead) });
    return this.#sent;
  }

  /** @param {object} message */
  #write(message) {
    this.#socket?.send(JSON.stringify(message) + "\n");
    this.#wroteAt = performance.now();
    this.#askedAt ||= this.#wroteAt;
  }

  #isLate() {
    return this.#askedAt !== 0 && performance.now() - this.#askedAt > limits.late;
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    if (typeof data !== "string") {
      this.#end("over", new TextDecoder().decode(data)); // a refusal, from before any call began
      return;
    }
    const update = /** @type {Update} */ (JSON.parse(data));
    this.#heardAt = performance.now();
    this.#askedAt = 0;
    this.#serverAhead = Math.max(this.#serverAhead, update.now - this.#heardAt);
    if (update.seat) {
      this.#secret = update.seat.secret;
      kept.keep({ tab: update.seat.tab });
    }
    if (update.grant) void setCookie(update.grant);
    if (update.state && this.#status === "calling") {
      this.#status = "live";
      this.#pause = limits.firstPause;
      if (document.hidden) this.#write({ away: true });
    }
    if (this.#status === "live") tell("");
    this.#show(update);
    if (update.ended) void this.#part(update.ended, update.farewell ?? "");
  }

  /**
   * @param {NonNullable<Update["ended"]>} how
   * @param {string} farewell
   */
  async #part(how, farewell) {
    if (how === "for now") {
      if (farewell) this.#callLater(farewell);
      else this.#end("resting", "");
      return;
    }
    this.#end("over", how === "left" ? "" : farewell);
    if (how === "left") {
      kept.keep({ tab: "", bookmark: "" });
      await setCookie("");
      this.open();
    }
  }

  /**
   * @param {"resting" | "over"} status
   * @param {string} words
   */
  #end(status, words) {
    this.#drop();
    this.#status = status;
    tell(words, words !== "");
  }

  #drop() {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#socket = null;
    this.#askedAt = 0;
    this.#lost();
  }

  #callLater(words = "The line is down. Calling again…") {
    this.#drop();
    this.#status = "calling";
    tell(words);
    if (!document.hidden) this.#retry = setTimeout(() => void this.#knock(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, limits.longestPause);
  }

  /** Firefox holds back a WebSocket that has failed before, so an ordinary request goes first. */
  async #knock() {
    const retry = this.#retry;
    const signal = AbortSignal.timeout?.(limits.dead);
    const answer = fetch(root, { method: "HEAD", cache: "no-store", signal });
    const up = await answer.then(({ status }) => status < 500, () => false);
    if (retry !== this.#retry || this.#socket || this.#status !== "calling") return;
    if (up) this.open();
    else this.#callLater();
  }

  #watch() {
    if (!this.#socket || document.hidden) return;
    const now = performance.now();
    // A ticking clock shows that the server is there, but the server must hear from the page too.
    const quiet = now - this.#wroteAt > limits.quiet && this.#status === "live" && !this.#askedAt;
    if (now - this.#heardAt > limits.dead) this.#callLater();
    else if (this.#isLate()) tell(waiting);
    else if (quiet) this.#write({});
  }

  #showOrHide() {
    if (this.#status !== "live") {
      this.#hurry();
      return;
    }
    // A hidden page asks nothing, so its silence is counted from now.
    this.#heardAt = performance.now() - limits.quiet;
    this.#askedAt = 0;
    this.#write({ away: document.hidden });
  }

  #hurry() {
    if (!this.#socket && this.#status !== "over" && !document.hidden) this.open();
  }

  #stir() {
    if (this.#status === "resting") {
      this.open();
    } else if (this.#status === "live" && performance.now() - this.#activeAt > limits.activity) {
      this.#activeAt = performance.now();
      this.#write({ away: false });
    }
  }
}

/**
 * @param {string} words about the line; none if all is well
 * @param {boolean} over
 */
function tell(words, over = false) {
  const shown = byId("line-words");
  if (shown.textContent !== words) shown.textContent = words;
  byId("call-again").hidden = !over;
  byId("line").classList.toggle("troubled", words !== "");
}

/**
 * The token goes in a cookie that no script can read, which only an answer to a request can set.
 * Where that fails, the sign-in lasts as long as the page.
 * @param {string} grant or nothing, to clear the cookie
 */
async function setCookie(grant) {
  await fetch(new URL("session", root), { method: "POST", body: grant, keepalive: true }).catch(() => {});
}
