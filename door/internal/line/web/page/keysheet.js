// Every key as a button, for a phone: first the screen's own commands, then the rest.

import { element } from "./dom.js";

const sheet = element("keys", HTMLDialogElement), opener = element("show-keys", HTMLButtonElement);
const commandList = element("commands", HTMLDivElement);

/** @param {string} key @param {...(string | Node)} caption */
function button(key, ...caption) {
  const made = document.createElement("button");
  made.value = key;
  made.append(...caption);
  made.classList.toggle("wide", key < " ");
  return made;
}

/** @param {(keys: string) => void} type */
export function offerKeys(type) {
  const signs = Array.from("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0+-*?", (key) => button(key, key));
  element("keypad", HTMLDivElement).append(...signs, button("\x1b", "Esc"), button("\r", "Enter"));
  opener.addEventListener("click", () => sheet.showModal());
  sheet.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button");
    if (pressed) type(pressed.value);
    // The backdrop counts as the dialog itself.
    if (pressed || target === sheet) sheet.close();
    // Otherwise the next Enter would open the sheet, and not draw.
    if (!sheet.open) opener.blur();
  });
}

/** @param {import("./call.js").Command[]} commands */
export function listCommands(commands) {
  commandList.replaceChildren(...commands.map(({ key, cap, does }) => {
    const name = document.createElement("b");
    name.textContent = cap;
    return button(key, name, ` ${does}`);
  }));
}
