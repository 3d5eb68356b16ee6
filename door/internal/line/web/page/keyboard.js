// Turns key presses into what a terminal would send.

/** "Clear" is the keypad's 5 with NumLock off. @type {Record<string, string>} */
const named = {
  Enter: "\r", Escape: "\x1b", Backspace: "\x7f", Delete: "\x1b[3~", Insert: "\x1b[2~", F1: "\x1bOP", Clear: "\x1b[E",
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
  Home: "\x1b[H", End: "\x1b[F", PageUp: "\x1b[5~", PageDown: "\x1b[6~",
};

/**
 * Leaves the browser its shortcuts and Tab, and a link or button the keys that press it.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function sequenceOf(event) {
  const { key, target } = event;
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  const pressable = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  if (shortcut || target instanceof HTMLInputElement || (pressable && (key === "Enter" || key === " "))) return undefined;
  return [...key].length === 1 ? key : named[key];
}
