// Where each pile and card lies. All lengths are in widths of a card.

import { all, byId } from "./dom.js";

/** @import { TableState } from "./protocol.js" */

const height = 1.4;
const gap = 0.08;
const pitch = 1 + gap;
const talonFan = 0.34;
/** How much shows of a covered card, with room to spare and with none. */
const fans = { faceUp: 0.54, faceDown: 0.19, leastFaceUp: 0.27, leastFaceDown: 0.07 };
const longestColumn = height + 12 * fans.leastFaceUp + 6 * fans.leastFaceDown;
const roomyCard = 72; // px
const widestCard = 124;

/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} columnsTop
 * @property {number} columnsLeft
 * @property {[number, number]} stock
 * @property {(suit: number) => [number, number]} stack
 */

/** @type {Plan} */
const upright = {
  width: 7 * pitch - gap,
  columnsTop: height + 0.22,
  columnsLeft: 0,
  stock: [0, 0],
  stack: (suit) => [(3 + suit) * pitch, 0],
};

/**
 * A low window has the stock and the suit stacks beside the columns.
 * @param {number} fan
 * @returns {Plan}
 */
function sideways(fan) {
  const columnsLeft = 2 * pitch + Math.max(fan, 0.2);
  return {
    width: columnsLeft + upright.width,
    columnsTop: 0,
    columnsLeft,
    stock: [0, 2 * (height + gap) + 0.3],
    stack: (suit) => [(suit % 2) * pitch, Math.floor(suit / 2) * (height + gap)],
  };
}

/**
 * @param {HTMLElement} felt
 * @param {TableState} state
 */
export function arrange(felt, state) {
  const room = { width: felt.clientWidth, height: felt.clientHeight };
  const fan = (state.draw - 1) * talonFan;
  /** @param {Plan} plan */
  const cardWidth = (plan) =>
    Math.min(widestCard, room.width / (plan.width + gap), room.height / (plan.columnsTop + longestColumn));
  // Players know the upright table, so the other must be clearly better.
  const cramped = cardWidth(upright) < Math.min(roomyCard, cardWidth(sideways(fan)) / 1.2);
  const plan = cramped ? sideways(fan) : upright;
  const unit = cardWidth(plan);
  const margin = (room.width - plan.width * unit) / 2;
  felt.style.setProperty("--card", `${unit}px`);

  /**
   * @param {string} id
   * @param {[number, number]} at
   * @param {number} width of a group that keeps its order in a mirror
   * @param {number} within that group
   */
  const put = (id, [x, y], width = 1, within = 0) => {
    const left = (state.mirrored ? plan.width - x - width : x) + within;
    const pile = byId(id);
    pile.style.left = `${margin + left * unit}px`;
    pile.style.top = `${y * unit}px`;
    return pile;
  };
  put("stock", plan.stock);
  const talon = put("talon", [plan.stock[0] + pitch, plan.stock[1]], 1 + fan);
  all(talon, ".card").forEach((card, i) => (card.style.left = `${i * talonFan * unit}px`));
  [..."CDHS"].forEach((suit, i) => put(`stack-${suit}`, plan.stack(i)));
  [..."abcdefg"].forEach((letter, i) => {
    const column = put(`column-${letter}`, [plan.columnsLeft, plan.columnsTop], upright.width, i * pitch);
    spread(column, room.height / unit - plan.columnsTop, unit);
  });
}

/**
 * Closes a column up as far as it must, to fit.
 * @param {HTMLElement} column
 * @param {number} room
 * @param {number} unit
 */
function spread(column, room, unit) {
  const cards = all(column, ".card");
  const covered = cards.slice(0, -1).map((card) => "card" in card.dataset);
  /** @param {number} ease from 0, closed up, to 1 */
  const steps = (ease) => covered.map((faceUp) => {
    const [least, most] = faceUp ? [fans.leastFaceUp, fans.faceUp] : [fans.leastFaceDown, fans.faceDown];
    return least + ease * (most - least);
  });
  /** @param {number} ease */
  const length = (ease) => steps(ease).reduce((sum, step) => sum + step, height);
  const ease = length(1) <= room ? 1 : (room - length(0)) / (length(1) - length(0));
  const chosen = steps(Math.max(0, ease));
  let top = 0;
  cards.forEach((card, i) => {
    card.style.top = `${top * unit}px`;
    top += chosen[i] ?? 0;
  });
  column.style.height = `${(top + height) * unit}px`;
}
