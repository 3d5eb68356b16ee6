// Cards move from where they were to where they are. Nothing waits for that: the page is
// already as it will be, and only transforms are animated.

import { all, byId } from "./dom.js";

const glide = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

const still = () => lessMotion.matches || document.body.classList.contains("still");

/** @typedef {Map<string, DOMRect>} Places */

/**
 * @param {HTMLElement} felt
 * @returns {Places} where each face-up card shows now, in mid-air too
 */
export function places(felt) {
  return new Map(all(felt, "[data-card]").map((card) => [card.dataset.card ?? "", card.getBoundingClientRect()]));
}

/**
 * @param {HTMLElement} felt
 * @param {Places} before
 * @param {boolean} drawn cards have left the stock
 */
export function animateChange(felt, before, drawn) {
  if (still()) return;
  // A card that is in mid-air sets off again from where it has got to.
  for (const card of all(felt, "[data-card]")) card.getAnimations().forEach((animation) => animation.finish());
  const stock = byId("stock").getBoundingClientRect();
  const cards = all(felt, "[data-card]").map((card) => ({ card, now: card.getBoundingClientRect() }));
  for (const { card, now } of cards) {
    const was = before.get(card.dataset.card ?? "");
    const pile = card.parentElement?.id ?? "";
    if (card.classList.contains("dragged")) continue;
    if (was && Math.abs(was.width - now.width) > 1) turnUp(card);
    else if (was) fly(card, was, now);
    else if (pile === "talon" && drawn) fly(card, stock, now);
    else if (pile.startsWith("column")) turnUp(card);
  }
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 * @returns {number} the area that they share
 */
export function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {number} delay
 */
function fly(card, from, to, delay = 0) {
  const [x, y] = [from.left - to.left, from.top - to.top];
  if (Math.hypot(x, y) < 1) return;
  const path = { transform: [`translate(${x}px, ${y}px)`, "none"] };
  const flight = card.animate(path, { ...glide, delay, fill: "backwards" });
  if (Math.abs(x) > to.width / 2) raise(card, flight);
}

/**
 * Keeps a card above the piles that it passes.
 * @param {HTMLElement} card
 * @param {Animation} flight
 */
function raise(card, flight) {
  card.classList.add("flying");
  // A flight that is cut short may have given way to another.
  flight.onfinish = async () => {
    await Promise.allSettled(card.getAnimations().map((animation) => animation.finished));
    card.classList.remove("flying");
  };
}

/** @param {HTMLElement} card */
function turnUp(card) {
  card.animate({ transform: ["scaleX(0.05)", "none"] }, { duration: 180, easing: "ease-out" });
}

/** @param {HTMLElement} felt */
export function animateDeal(felt) {
  if (still()) return;
  const stock = byId("stock").getBoundingClientRect();
  const cards = all(felt, ".column").flatMap((column, across) =>
    all(column, ".card").map((card, down) => ({ card, turn: 7 * down + across, at: card.getBoundingClientRect() })));
  cards.sort((a, b) => a.turn - b.turn).forEach(({ card, at }, i) => fly(card, stock, at, 14 * i));
}

/** @param {HTMLElement} card */
export function shake(card) {
  if (still()) return;
  card.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 240);
}

/**
 * Has the whole pack leap from the suit stacks and bounce away.
 * @param {HTMLElement} felt
 */
export function celebrate(felt) {
  if (still()) return;
  const floor = felt.getBoundingClientRect();
  [..."KQJT98765432A"].forEach((rank, round) => {
    all(felt, ".stack").forEach((stack, suit) => {
      const card = /** @type {HTMLElement} */ (stack.querySelector(".slot")?.cloneNode(true));
      card.querySelector("use")?.setAttribute("href", `#${rank}${"CDHS"[suit]}`);
      card.className = "card leaping";
      stack.append(card);
      const from = stack.getBoundingClientRect();
      const across = floor.left - from.width + Math.random() * (floor.width + from.width) - from.left;
      const options = { duration: 1500, delay: 110 * round + 28 * suit };
      card.animate(bounces(across, floor.bottom - from.bottom), options).onfinish = () => card.remove();
    });
  });
}

/**
 * @param {number} across
 * @param {number} fall
 * @returns {Keyframe[]}
 */
function bounces(across, fall) {
  const heights = [1, 0, 0.5, 0, 0.22, 0];
  const offsets = [0, 0.3, 0.5, 0.7, 0.85, 1];
  return heights.map((up, i) => ({
    offset: offsets[i],
    transform: `translate(${across * offsets[i]}px, ${fall * (1 - up)}px) rotate(${(across * offsets[i]) / 6}deg)`,
    opacity: i === heights.length - 1 ? 0 : 1,
    easing: i % 2 ? "cubic-bezier(.3, .6, .6, 1)" : "cubic-bezier(.4, 0, .7, .4)",
  }));
}
