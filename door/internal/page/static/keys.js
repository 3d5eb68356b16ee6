// A terminal's keys. The server knows which command each stands for.

import { closest } from "./dom.js";

/** @import { Command, State } from "./protocol.js" */

/** @type {Record<string, string>} */
const keypad = {
  Home: "7", ArrowUp: "8", PageUp: "9",
  ArrowLeft: "4", Clear: "5", " ": "5", ArrowRight: "6",
  End: "1", ArrowDown: "2", PageDown: "3",
  Insert: "0",
};

/** @type {Record<string, string>} */
const named = { ...keypad, Enter: "\r", Escape: "\x1b", F1: "?" };

const scrolling = ["Home", "End", "ArrowUp", "ArrowDown", "PageUp", "PageDown", " "];

/**
 * @param {() => State | null} current
 * @param {(command: Command) => unknown} give
 */
export function listenToKeys(current, give) {
  document.addEventListener("keydown", (event) => {
    const state = current();
    const command = state && commandOf(event, state);
    if (!command) return;
    event.preventDefault();
    document.body.classList.add("keyed");
    // Enter, next, is for the screen and not for a button that Tab once reached.
    if (!state.asking) closest(event.target, "button")?.blur();
    give(command);
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {State} state
 * @returns {Command | null} nothing, for a key that is the browser's
 */
function commandOf(event, state) {
  const { key, target } = event;
  if (event.isComposing || closest(target, "#share")) return null;
  if (closest(target, "input")) return key === "Escape" ? { key: named[key] } : null;
  if (event.ctrlKey || event.metaKey) {
    const undoes = key.toLowerCase() === "z" && !event.shiftKey && state.kind === "table";
    return undoes ? { command: "undo" } : null;
  }
  if (event.altKey) return null;
  if ((key === "Enter" || key === " ") && closest(target, "button, a")) return null;
  if (scrolling.includes(key) && !state.selects) return null;

  const meant = named[key] ?? (key.length === 1 ? key.toUpperCase() : "");
  const taken = meant !== "" && (state.keys.includes(meant) || state.anyKey !== "" || state.asking);
  return taken ? { key: meant } : null;
}
