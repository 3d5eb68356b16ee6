// The cards. Each comes with the moves that it can make, so a move lands at once; the
// server decides, and its answer puts right whatever was wrong.

import { all, byId, closest, restore } from "./dom.js";
import { Drag, putDown } from "./drag.js";
import { arrange } from "./layout.js";
import { animateChange, animateDeal, celebrate, overlap, places, shake } from "./motion.js";
import { showMoves } from "./review.js";

/** @import { Command, TableState, Update } from "./protocol.js" */

/** @typedef {{card: string, to: string}} Move */

const doubleTapTime = 350; // ms

export class Table {
  /** @type {TableState | null} */
  #state = null;
  /** @type {(Move & {number: number})[]} moves that are shown, and not yet answered */
  #unanswered = [];
  /** @type {Set<Element>} */
  #disturbed = new Set();
  #chosen = ""; // a card that waits to be told where to go
  #lastTap = { time: -Infinity, x: 0, y: 0 };
  #drag;
  #give;

  /**
   * @param {HTMLElement} stage
   * @param {(command: Command) => number} give
   */
  constructor(stage, give) {
    this.#give = give;
    this.#drag = new Drag(stage, {
      lift: (card) => this.#lift(card),
      drop: (card, area) => this.#drop(card, area),
    });
    stage.addEventListener("click", (click) => this.#tap(click));
    stage.addEventListener("keydown", ({ key }) => key === "Escape" && this.#putBack());
    new ResizeObserver(() => this.#lay()).observe(stage);
  }

  /**
   * @param {Update} update
   * @param {boolean} arrived at another screen
   * @param {() => void} putInPlace
   */
  change(update, arrived, putInPlace) {
    const answered = this.#unanswered.some((move) => move.number <= (update.done ?? 0));
    const moved = update.regions?.some(([id]) => /^(stage|stock|talon|stack|column)/.test(id));
    if (!update.table && !answered && !moved) {
      putInPlace();
      return;
    }
    const wasWon = this.#state?.won;
    this.#state = update.table ?? this.#state;
    this.#chosen = "";
    this.#redo(arrived ? Infinity : update.done ?? 0, putInPlace, arrived && this.#state?.fresh);
    const felt = document.getElementById("felt");
    if (felt && this.#state?.won && !wasWon) celebrate(felt);
  }

  /** @param {number} done the last command that will get no more of an answer */
  settle(done) {
    this.#drag.cancel();
    this.#redo(done, () => {});
  }

  /**
   * Lays out the server's cards again, with the moves that it has yet to answer.
   * @param {number} done
   * @param {() => void} putInPlace
   * @param {boolean} dealing
   */
  #redo(done, putInPlace, dealing = false) {
    const before = places(byId("stage"));
    const stock = stockCount();
    const focused = closest(document.activeElement, "[data-card]")?.dataset.card ?? "";
    putDown();
    for (const pile of this.#disturbed) restore(pile);
    this.#disturbed.clear();
    putInPlace();
    this.#unanswered = this.#unanswered.filter((move) => move.number > done);
    const felt = document.getElementById("felt");
    if (!felt) return;
    for (const move of this.#unanswered) this.#shift(move);
    this.#lay();
    this.#drag.follow();
    if (document.activeElement === document.body) cardNamed(focused)?.focus({ preventScroll: true });
    if (dealing) animateDeal(felt);
    else if (before.size > 0) animateChange(felt, before, stockCount() < stock);
  }

  /** @param {Move} move */
  #shift(move) {
    const card = cardNamed(move.card);
    const pile = pileFor(move);
    if (!card?.parentElement || card.parentElement === pile) return;
    this.#disturbed.add(card.parentElement).add(pile);
    pile.append(...withThoseOnIt(card));
  }

  #lay() {
    const felt = document.getElementById("felt");
    const state = this.#state;
    if (!felt || !state) return;
    arrange(felt, state);
    showMoves(felt, state);
    const chosen = cardNamed(this.#chosen);
    const held = chosen ? withThoseOnIt(chosen).map((card) => card.dataset.card) : state.held;
    for (const card of all(felt, "[data-card]")) {
      card.classList.toggle("held", held.includes(card.dataset.card ?? ""));
      card.classList.toggle("marked", state.marked.includes(card.dataset.card ?? ""));
    }
    const targets = chosen ? this.#movesOf(this.#chosen).map((move) => pileFor(move).id) : state.targets;
    this.#aim(targets);
    for (const pile of all(felt, ".pile")) pile.classList.toggle("cursor", pile.id === state.cursor);
  }

  /** @param {string[]} targets the ids of the piles that would take the cards in hand */
  #aim(targets) {
    for (const pile of all(document, ".pile")) {
      pile.classList.toggle("target", targets.includes(pile.id));
      for (const button of all(pile, ".place")) button.hidden = !this.#chosen || !targets.includes(pile.id);
    }
  }

  /**
   * @param {string} card
   * @returns {Move[]}
   */
  #movesOf(card) {
    const written = this.#state?.moves[card] ?? [];
    return written.map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));
  }

  /** @param {Move} move */
  #play(move) {
    const number = this.#give({ command: "move", ...move });
    if (closest(document.activeElement, ".place")) cardNamed(this.#chosen)?.focus();
    this.#chosen = "";
    if (number) this.#unanswered.push({ ...move, number });
    this.#redo(0, () => {});
  }

  /**
   * @param {HTMLElement} card
   * @returns {HTMLElement[]} those that go with the finger
   */
  #lift(card) {
    if (!this.#state?.playable || !card.matches("button")) return [];
    this.#chosen = "";
    this.#aim(this.#movesOf(card.dataset.card ?? "").map((move) => pileFor(move).id));
    const run = all(card.parentElement ?? card, "[data-card]");
    const whole = this.#state.wholeRuns && card.matches(".column *") && card !== run.at(-1);
    return withThoseOnIt(whole ? run[0] : card);
  }

  /**
   * @param {string} card
   * @param {DOMRect | null} area where it was let go; nothing if the drag was cancelled
   */
  #drop(card, area) {
    const home = cardNamed(card)?.parentElement;
    const under = area ? all(document, ".column, .stack, #talon").filter((pile) => overlap(area, reachOf(pile)) > 0) : [];
    if (area) under.sort((a, b) => overlap(area, reachOf(b)) - overlap(area, reachOf(a)));
    const moves = this.#movesOf(card);
    const legal = under.map((pile) => moves.find((move) => move.to === pile.dataset.pile)).find(Boolean);
    if (legal && under[0] !== home) {
      this.#play(legal);
      return;
    }
    // The server says why not; and after a move that it has yet to answer, this one may be legal.
    const to = under[0]?.dataset.pile;
    if (to && under[0] !== home) this.#give({ command: "move", card, to });
    this.#redo(0, () => {});
  }

  /** @param {MouseEvent} click */
  #tap(click) {
    const state = this.#state;
    if (!state?.playable || !closest(click.target, "#felt") || closest(click.target, "#stock")) return;
    const doubled = this.#isDouble(click);
    const card = closest(click.target, "button[data-card]");
    const name = card?.dataset.card ?? "";
    const pile = closest(click.target, "[data-pile]")?.dataset.pile;
    const placing = this.#movesOf(this.#chosen).find((move) => move.to === pile);
    const moves = this.#movesOf(name);
    // Someone who cannot see must be able to choose between two places.
    const choosing = !state.tapToMove || (click.detail === 0 && moves.length > 1);

    if (doubled && name !== this.#chosen) return; // the first tap has played its card
    if (placing && name !== this.#chosen) this.#play(placing);
    else if (!card) this.#choose("");
    else if (moves.length === 0) this.#tryAnyway(card);
    else if (!choosing || doubled) this.#play(moves[0]);
    else this.#choose(name === this.#chosen ? "" : name);
  }

  /** @param {MouseEvent} click */
  #isDouble(click) {
    const last = this.#lastTap;
    this.#lastTap = { time: click.timeStamp, x: click.clientX, y: click.clientY };
    const near = Math.hypot(click.clientX - last.x, click.clientY - last.y) < 24;
    return click.detail > 0 && near && click.timeStamp - last.time < doubleTapTime;
  }

  /** @param {HTMLElement} card */
  #tryAnyway(card) {
    if (this.#unanswered.length === 0) shake(card);
    this.#choose("");
    this.#give({ command: "tap-card", card: card.dataset.card });
  }

  #putBack() {
    cardNamed(this.#chosen)?.focus();
    this.#choose("");
  }

  /** @param {string} card */
  #choose(card) {
    const byKeys = document.activeElement?.matches("[data-card]");
    this.#chosen = card;
    this.#lay();
    if (byKeys) all(document, ".place:not([hidden])")[0]?.focus();
  }
}

function stockCount() {
  return Number(document.querySelector("#stock .count")?.textContent ?? 0);
}

/** @param {string} name */
function cardNamed(name) {
  return all(document, `#felt [data-card="${name}"]`).at(0);
}

/** @param {Move} move */
function pileFor(move) {
  return byId(move.to === "s" ? `stack-${move.card[1]}` : `column-${move.to}`);
}

/** @param {HTMLElement} card */
function withThoseOnIt(card) {
  const cards = all(card.parentElement ?? card, "[data-card]");
  return cards.slice(cards.indexOf(card));
}

/**
 * A column takes a card that is let go anywhere below it. Any other pile is where its top card rests.
 * @param {HTMLElement} pile
 */
function reachOf(pile) {
  const area = pile.getBoundingClientRect();
  if (pile.matches(".column")) return new DOMRect(area.x, area.y, area.width, innerHeight);
  const fan = all(pile, ".card").at(-1)?.offsetLeft ?? 0;
  return new DOMRect(area.x + fan, area.y, area.width, area.height);
}
