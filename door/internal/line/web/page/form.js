// Real inputs for the game's text fields, which is what brings up a phone's
// keyboard and a password manager. In plain mode they take the commands too.

import { element } from "./dom.js";

/** @typedef {import("./call.js").Field} Field */

const form = element("form", HTMLFormElement), label = element("label", HTMLLabelElement);
const handle = element("handle", HTMLInputElement), password = element("password", HTMLInputElement);
const text = element("text", HTMLInputElement);

const backspace = "\x7f";

/** @param {HTMLInputElement} input */
const printable = (input) => input.value.replace(/\p{Cc}/gu, "");

export class Form {
  /** @type {Field | undefined} */
  #field;
  #plain = false;
  #input = text;
  /** What the game has been sent of the text. @type {string[]} */
  #echoed = [];

  /** @param {(keys: string) => void} type */
  constructor(type) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // An Enter after commands would draw a card as well.
      type(this.#field ? `${this.typed()}\r` : text.value || "\r");
      if (!this.#field) text.value = "";
    });
    // The game shows a long line whole, and counts it, as it is typed.
    text.addEventListener("input", () => {
      if (!this.#field || this.#plain) return;
      const now = [...printable(text)], before = this.#echoed;
      let same = 0;
      while (same < now.length && now[same] === before[same]) same++;
      type(backspace.repeat(before.length - same) + now.slice(same).join(""));
      this.#echoed = now;
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Escape") type("\x1b");
      if (event.key !== "Tab" || event.shiftKey || this.#plain || event.target !== handle) return;
      event.preventDefault();
      type(`${this.typed()}\t`);
    });
  }

  /** Returns the keys that make the game's field the same as the input, whatever it held. */
  typed() {
    if (!this.#field) return "";
    // The game keeps one character over its limit, and its idle warning may take a key.
    return backspace.repeat(this.#field.limit + 2) + printable(this.#input);
  }

  /** Takes a key that was pressed while the input did not have the focus. */
  focus() {
    if (!form.hidden) this.#input.focus();
    return !form.hidden;
  }

  /** @param {Field | undefined} field @param {boolean} plain */
  show(field, plain) {
    if (plain === this.#plain && JSON.stringify(field) === JSON.stringify(this.#field)) return;
    // What a password manager has filled in beside the handle is for the next field.
    if (this.#input !== handle || field?.holds !== "current-password") password.value = "";
    // Text that has been refused is left to be corrected.
    if (field?.label !== this.#field?.label) text.value = "";
    this.#echoed = [...text.value];
    this.#field = field;
    this.#plain = plain;
    const input = (this.#input = !field?.holds ? text : field.holds === "username" ? handle : password);
    form.hidden = !field && !plain;
    password.autocomplete = field?.holds === "new-password" ? "new-password" : "current-password";
    label.textContent = field?.label ?? "Keys";
    label.htmlFor = input.id;
    input.maxLength = field ? field.limit + 1 : 200;
    for (const other of [handle, password, text]) {
      other.hidden = (other === text) !== (input === text);
      other.classList.toggle("waiting", other !== input);
      other.tabIndex = other === input ? 0 : -1;
      other.ariaHidden = String(other !== input);
    }
    if (this.focus()) input.select();
    else if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  /**
   * Lays the form over the cells that share the cursor's background.
   * @param {import("./screen.js").Screen} screen
   * @param {import("./painter.js").Painter} painter
   */
  place(screen, { grid, textSize }) {
    const { x, y, shown } = screen.cursor, { bg } = screen.at(x, y);
    if (!this.#field || !shown) return;
    let from = x, to = x;
    while (from > 0 && screen.at(from - 1, y).bg === bg) from--;
    while (to < grid.cols && screen.at(to, y).bg === bg) to++;
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / grid.density}px`;
    form.style.left = css(grid.left + from * grid.w - 2);
    form.style.top = css(grid.top + (y + 0.5) * grid.h);
    form.style.width = css((to - from) * grid.w + 4);
    form.style.minHeight = css(grid.h + 8);
    form.style.setProperty("--text-size", css(textSize));
  }
}
