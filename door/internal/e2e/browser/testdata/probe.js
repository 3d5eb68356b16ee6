// Runs before the page's own script. It gives the page a clock that only the test moves,
// and watches the socket.

(() => {
  let now = 1000;
  let lastTimer = 0;
  let hidden = false;
  let socket = null;
  let unanswered = 0;
  let requests = 0;
  const timers = new Map();

  const schedule = (repeats) => (run, wait = 0) => {
    timers.set(++lastTimer, { run, left: wait, every: repeats ? wait : 0 });
    return lastTimer;
  };
  const realTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  window.setTimeout = schedule(false);
  window.setInterval = schedule(true);
  window.clearTimeout = window.clearInterval = (timer) => timers.delete(timer);
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  Object.defineProperty(document, "hidden", { get: () => hidden });

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      socket = this;
      unanswered = 0;
      probe.calls++;
      this.keepOpen();
      this.addEventListener("message", ({ data }) => {
        probe.received += data;
        const update = JSON.parse(data);
        this.live ||= Boolean(update.state);
        if (update.done >= unanswered || update.ended) unanswered = 0;
      });
    }

    /** The page's heartbeat stands still with its clock, and the server would miss it in a slow test. */
    keepOpen() {
      realClearTimeout(this.beat);
      this.beat = realTimeout(() => {
        if (this.readyState !== WebSocket.OPEN) return;
        super.send("{}\n");
        this.keepOpen();
      }, 15_000);
    }

    send(text) {
      const message = JSON.parse(text);
      probe.written++;
      this.keepOpen();
      if (message.number) {
        unanswered = message.number;
        probe.commands.push(message.command ?? message.key);
      }
      super.send(text);
    }
  };

  const realFetch = fetch;
  window.fetch = (address, options) => {
    requests++;
    return realFetch(address, options).finally(() => {
      requests--;
      if (options.method === "POST") probe.cookieRequests++;
    });
  };
  addEventListener("click", () => probe.clicks++, { capture: true });

  const nameOf = (element) =>
    (element.ariaLabel ?? (element.labels?.[0] ?? element).innerText ?? "").replace(/\s+/g, " ").trim();
  const roles = { button: "button", field: "input", link: "a", group: "[role=group]" };

  window.probe = {
    calls: 0,
    clicks: 0,
    cookieRequests: 0,
    written: 0,
    received: "",
    commands: [],
    nameOf,
    realTimeout,
    realClearTimeout,
    sendStale: () => socket.send(JSON.stringify({ number: 1, at: -60_000 }) + "\n"),
    hangUp: () => socket.close(),
    isLive: () => Boolean(socket?.live) && socket.readyState === WebSocket.OPEN,
    isCalling: () => requests > 0 || (socket?.readyState <= WebSocket.OPEN && !socket.live),
    isAnswered: () => unanswered === 0 || socket.readyState !== WebSocket.OPEN,
    hear: (update) => socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(update) })),

    /** Moves the clock, and runs no timer. */
    skip(time) {
      now += time;
    },

    /** Moves the clock, and runs the timers that come due. */
    advance(time) {
      const step = 50;
      for (let passed = 0; passed < time; passed += step) {
        now += step;
        for (const [id, timer] of [...timers]) {
          if (!timers.has(id) || (timer.left -= step) > 0) continue;
          timer.left = timer.every;
          if (!timer.every) timers.delete(id);
          timer.run();
        }
      }
    },

    hide(isHidden) {
      hidden = isHidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },

    /** Returns what has a role and a name, or else a name that begins so. */
    find(role, name) {
      const within = document.querySelector("dialog[open]") ?? document;
      const named = [...within.querySelectorAll(roles[role])].filter((element) => element.checkVisibility());
      const words = (element) => nameOf(element).replace(/^\S (?=[A-Z])/, ""); // less a menu's key
      return named.find((e) => words(e) === name) ?? named.find((e) => words(e).startsWith(name));
    },

    isInSight(element) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return [top + 1, bottom - 1].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
    },

    /** Names each card that is not wholly on the felt, and each pile that lies on another. */
    pileFaults() {
      const felt = document.querySelector("#felt").getBoundingClientRect();
      const cards = [...document.querySelectorAll(".pile .card")].map((card) => ({ card, at: card.getBoundingClientRect() }));
      const off = (at) => Math.max(felt.left - at.left, at.right - felt.right, felt.top - at.top, at.bottom - felt.bottom);
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const clashes = ({ card, at }) => cards.some((o) => o.card.parentElement !== card.parentElement && meet(at, o.at));
      return cards.filter((c) => off(c.at) > 0.5 || clashes(c)).map(({ card }) => `${card.parentElement.id}: ${nameOf(card)}`);
    },

    /** Returns a point at which a finger would meet an element, once the cards have come to rest. */
    pointOn(element) {
      document.getAnimations().forEach((animation) => animation.finish());
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const points = [height / 2, width / 8].map((down) => ({ x: x + width / 2, y: y + down }));
      return points.find((point) => element.contains(document.elementFromPoint(point.x, point.y)));
    },
  };
})();
