// Cards follow a finger or the mouse. Nothing is played until it lets go.

import { all, closest } from "./dom.js";

/** How far a pointer must move, in px, before it is dragging and not tapping. */
const slop = 7;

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
  #droppedAt = -Infinity;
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
    // A mouse ends a drag with a click, which is no tap.
    stage.addEventListener("click", (click) => {
      if (click.detail > 0 && click.timeStamp - this.#droppedAt < 50) click.stopPropagation();
    }, { capture: true });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.cancel(); // a second finger is a pinch, or a slip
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
    if (this.#lifted.length === 0 && Math.hypot(this.#moved.x, this.#moved.y) > slop) {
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
    if (this.#lifted.length > 0) this.#droppedAt = event.timeStamp;
    this.#letGo(elementsOf([this.#press.card]).at(0)?.getBoundingClientRect() ?? null);
  }

  cancel() {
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
