// The page: puts what the server sends in place, and sends back what the player does.
// It knows no screen and no rule.

import { byId, closest, hold } from "./dom.js";
import { followPlace, onBack } from "./history.js";
import { listenToKeys } from "./keys.js";
import { Line } from "./line.js";
import { listenToGraph } from "./review.js";
import { closeShareSheet, offerToShare } from "./share.js";
import { Table } from "./table.js";

/** @import { Command, State, Update } from "./protocol.js" */

/** The longest from one tap to the next of a double tap, in ms, and the furthest, in px. */
const doubleTap = { time: 400, reach: 40 };

const stage = byId("stage");
const question = /** @type {HTMLDialogElement} */ (byId("question"));

/** @type {State | null} */
let state = null;
let lastTap = { x: 0, y: 0, time: -Infinity, screen: 0 };

const line = new Line(show, () => {
  table.settle(Infinity);
  showQuestion(false); // it would cover what the line has to say
});
const table = new Table(stage, (command) => give(command));

/**
 * @param {Command} command
 * @returns {number} what the server will acknowledge it by, or 0 if it was not sent
 */
function give(command) {
  return state ? line.send({ ...command, screen: state.screen }) : 0;
}

/** @param {Update} update */
function show(update) {
  const arrived = update.state !== undefined && update.state.arrival !== state?.arrival;
  state = update.state ?? state;
  if (!state) return;
  if (update.state) dress(state);

  const focused = focusSelector();
  table.change(update, arrived, () => {
    for (const [id, markup] of update.regions ?? []) hold(byId(id), markup, arrived && id === stage.id);
  });
  if (update.announce || arrived) byId("announcer").textContent = update.announce ?? "";

  showQuestion(state.asking);
  if (arrived) arrive();
  else if (focused && !state.asking) keepFocus(focused);
  if (update.regions?.some(([id]) => id === "form-message") || update.done) showFormMessage();
  // A Back that the game has refused changes no state, and must still get its entry back.
  if (update.state || update.done) followPlace(state);
  if (update.copy) offerToShare(update.copy, state.link);
}

/** @param {State} screen */
function dress({ theme, kind, animations, title }) {
  document.documentElement.dataset.theme = theme;
  document.body.dataset.kind = kind;
  document.body.classList.toggle("still", !animations);
  document.title = title;
}

function showFormMessage() {
  document.querySelector("#form-message:not(:empty)")?.scrollIntoView({ block: "nearest" });
}

/** @returns {string} a selector for whatever has the focus, by which its successor can be found */
function focusSelector() {
  const element = document.activeElement;
  if (!(element instanceof HTMLElement) || question.contains(element)) return "";
  const names = ["card", "command", "row"].filter((name) => name in element.dataset);
  return names.map((name) => `[data-${name}="${CSS.escape(element.dataset[name] ?? "")}"]`).join("");
}

/** @param {string} selector */
function keepFocus(selector) {
  if (document.activeElement !== document.body) return;
  const successor = document.querySelector(selector);
  (successor instanceof HTMLElement ? successor : stage).focus({ preventScroll: true });
}

function arrive() {
  stage.scrollTop = 0;
  const field = stage.querySelector("input:not([readonly])");
  (field instanceof HTMLElement ? field : stage).focus({ preventScroll: true });
}

/** @param {boolean} asking */
function showQuestion(asking) {
  if (asking && !question.open) question.showModal();
  if (!asking && question.open) question.close();
}

/**
 * Reports whether a click is the second half of a double tap whose first has brought another screen.
 * @param {MouseEvent} click
 */
function strays(click) {
  const last = lastTap;
  const soon = click.timeStamp - last.time < doubleTap.time;
  const near = Math.hypot(click.clientX - last.x, click.clientY - last.y) < doubleTap.reach;
  if (soon && near && last.screen !== state?.screen) return true;
  lastTap = { x: click.clientX, y: click.clientY, time: click.timeStamp, screen: state?.screen ?? 0 };
  return false;
}

document.addEventListener("click", (click) => {
  if (click.detail === 0) return; // from a key or a screen reader
  document.body.classList.remove("keyed");
  // Enter is the key that draws, so a tapped button must not keep it.
  closest(click.target, "button")?.blur();
  if (strays(click)) {
    click.preventDefault();
    click.stopPropagation();
  }
}, { capture: true });

document.addEventListener("click", (click) => {
  const button = closest(click.target, "[data-command]");
  if (button) give({ command: button.dataset.command, row: Number(button.dataset.row ?? 0) });
  else if (click.target === question) give({ command: "dismiss" });
  else if (closest(click.target, "[data-share]")) offerToShare("", state?.link ?? "");
  else if (state?.anyKey && closest(click.target, "#stage")) give({ command: state.anyKey });
});

question.addEventListener("cancel", (cancel) => {
  cancel.preventDefault();
  give({ command: "dismiss" });
});

stage.addEventListener("submit", (submit) => {
  submit.preventDefault();
  const entries = [...new FormData(/** @type {HTMLFormElement} */ (submit.target))];
  give({ command: "submit", fields: Object.fromEntries(entries.map(([name, value]) => [name, String(value)])) });
});

listenToGraph(give);
listenToKeys(() => state, give);
onBack(() => !closeShareSheet() && give({ command: state?.asking ? "dismiss" : state?.anyKey || "back" }) !== 0);
line.open();
