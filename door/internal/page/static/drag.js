// Cards follow a finger or the mouse. Nothing is played until it lets go.

import { all, closest } from "./dom.js";

/** How far a pointer must move, in px, before a card follows it, and before it is no longer a tap. */
const slop = { lift: 5, tap: 12 };

/**
 * @typedef {object} Hands
 * @property {(card: HTMLElement) => HTMLElement[]} lift returns the cards that go with one
 * @property {(card: string, area: DOMRect | null) => void} drop is given no area if the drag was cancelled
 */

export class Drag {
  /** @type {{pointer: number, card: string, x: number, y: number} | null} */
  #press = null;
  /** @type {string[]} by name, since the server may replace the elements meanwhile */
  #lifted = [];
  #moved = { x: 0, y: 0 };
  #isTap = true;
  #hands;

  /**
   * @param {HTMLElement} stage
   * @param {Hands} hands
   */
  constructor(stage, hands) {
    this.#hands = hands;
    stage.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.cancel());
    addEventListener("blur", () => this.cancel());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    // Chromium takes a quick drag for a fling, and the next tap for stopping it, unless it is told otherwise.
    stage.addEventListener("touchmove", (touch) => {
      if (this.#press && !this.#isTap && touch.cancelable) touch.preventDefault();
    }, { passive: false });
    // A mouse ends a drag with a click, even one that has been cancelled.
    stage.addEventListener("click", (click) => {
      if (click.detail > 0 && !this.#isTap) click.stopPropagation();
    }, { capture: true });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.cancel(); // a second finger is a pinch, or a slip
    this.#isTap = true;
    const card = closest(event.target, "[data-card]")?.dataset.card;
    if (card && event.isPrimary && event.button === 0) {
      this.#press = { pointer: event.pointerId, card, x: event.clientX, y: event.clientY };
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#moved = { x: event.clientX - press.x, y: event.clientY - press.y };
    const distance = Math.hypot(this.#moved.x, this.#moved.y);
    if (distance > slop.tap) this.#isTap = false;
    if (this.#lifted.length === 0 && distance > slop.lift) {
      const cards = elementsOf([press.card]).flatMap(this.#hands.lift);
      for (const card of cards) card.getAnimations().forEach((animation) => animation.finish());
      this.#lifted = cards.map((card) => card.dataset.card ?? "");
    }
    this.follow();
  }

  /** Puts the lifted cards under the pointer. */
  follow() {
    for (const card of elementsOf(this.#lifted)) {
      card.classList.add("dragged");
      card.style.transform = `translate(${this.#moved.x}px, ${this.#moved.y}px)`;
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#press?.pointer !== event.pointerId) return;
    const area = elementsOf([this.#press.card]).at(0)?.getBoundingClientRect();
    this.#letGo(area && !this.#isTap ? area : null);
  }

  cancel() {
    if (this.#press) this.#isTap = false;
    this.#letGo(null);
  }

  /** @param {DOMRect | null} area */
  #letGo(area) {
    const [press, lifted] = [this.#press, this.#lifted];
    this.#press = null;
    this.#lifted = [];
    if (press && lifted.length > 0) this.#hands.drop(press.card, area);
  }
}

/** Takes the cards out of the pointer's hold, once their places have been noted. */
export function putDown() {
  for (const card of all(document, ".dragged")) {
    card.classList.remove("dragged");
    card.style.transform = "";
  }
}

/** @param {string[]} names */
function elementsOf(names) {
  return names.flatMap((name) => all(document, `#felt [data-card="${name}"]`));
}
