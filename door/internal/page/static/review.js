// A review: pointing at its graph, and the arrows that show two moves on the cards.

import { all, byId } from "./dom.js";

/** @import { Command, TableState } from "./protocol.js" */

/** A finger this near a mistake, in px, means that mistake. */
const reach = 12;
const svg = "http://www.w3.org/2000/svg";

/** @param {(command: Command) => number} give */
export function listenToGraph(give) {
  const holder = byId("review");
  let last = -1;
  /** @param {PointerEvent} pointer */
  const seek = (pointer) => {
    const move = moveUnder(holder, pointer.clientX);
    if (move !== last) give({ command: "seek", row: move + 1 });
    last = move;
  };
  holder.addEventListener("pointerdown", (pointer) => {
    holder.setPointerCapture(pointer.pointerId); // the graph itself is replaced at each step
    last = -1;
    seek(pointer);
  });
  holder.addEventListener("pointermove", (pointer) => {
    if (holder.hasPointerCapture(pointer.pointerId)) seek(pointer);
  });
}

/**
 * @param {HTMLElement} holder
 * @param {number} x
 */
function moveUnder(holder, x) {
  const [graph] = all(holder, "svg");
  if (!graph) return 0;
  const area = graph.getBoundingClientRect();
  const moves = Number(graph.dataset.moves);
  const exact = Math.min(1, Math.max(0, (x - area.x) / area.width)) * moves;
  /** @param {number} move */
  const away = (move) => (Math.abs(move - exact) * area.width) / Math.max(1, moves);
  const mistakes = all(holder, "[data-mistake]").map((dot) => Number(dot.dataset.mistake));
  return mistakes.filter((move) => away(move) < reach).sort((a, b) => away(a) - away(b))[0] ?? Math.round(exact);
}

/**
 * @param {HTMLElement} felt
 * @param {TableState} state
 */
export function showMoves(felt, state) {
  felt.querySelector(".arrows")?.remove();
  for (const card of all(felt, ".made, .better")) card.classList.remove("made", "better");
  if (!state.made && !state.better) return;
  const arrows = document.createElementNS(svg, "svg");
  arrows.classList.add("arrows");
  arrows.setAttribute("aria-hidden", "true");
  for (const kind of /** @type {const} */ (["made", "better"])) {
    const [from, to] = (state[kind] ?? []).map((id) => cardAt(felt, id));
    from?.classList.add(kind);
    if (from && to) arrows.append(arrow(pointOn(from), pointOn(to), kind));
  }
  felt.append(arrows);
}

/**
 * @param {HTMLElement} felt
 * @param {string} id of a card, or of a pile, which stands for its last card or its empty place
 */
function cardAt(felt, id) {
  return all(felt, `[data-card="${id}"], [id="${id}"] > :is(.slot, .card)`).at(-1);
}

/**
 * Goes by where a card is to lie, since it may still be in the air.
 * @param {HTMLElement} card
 */
function pointOn(card) {
  const pile = card.parentElement ?? card;
  const down = card.nextElementSibling?.matches(".column .card") ? 0.25 : 0.6;
  return {
    x: pile.offsetLeft + card.offsetLeft + card.offsetWidth / 2,
    y: pile.offsetTop + card.offsetTop + card.offsetHeight * down,
  };
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @param {string} kind
 */
function arrow(from, to, kind) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const path = document.createElementNS(svg, "path");
  path.setAttribute("d", `M0 -3H${length - 18}v-7l18 10l-18 10v-7H0z`);
  path.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${degrees})`);
  path.classList.add(`${kind}-arrow`);
  return path;
}
