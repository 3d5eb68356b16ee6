// The terminal's cells, and the few sequences that the game sends.

/** @typedef {{char: string, fg: number, bg: number}} Cell colours are from xterm's 256 */

const usualInk = 251, usualPaper = 233;
const blank = { char: " ", fg: usualInk, bg: usualPaper };

// The server never splits a sequence between messages.
// eslint-disable-next-line no-control-regex
const piece = /\x1b\[([0-?]*)([@-~])|[^]/gu;

export class Screen {
  cols = 80;
  rows = 24;
  cursor = { x: 0, y: 0, shown: false };
  /** The rows that have changed since they were painted. @type {Set<number>} */
  stale = new Set();
  /**
   * A resize forgets nothing, since the server may miss one that is soon undone.
   * @type {Cell[][]}
   */
  #cells = [];
  #pen = blank;
  #bold = false;

  /** @param {number} x @param {number} y */
  at(x, y) {
    return this.#cells[y]?.[x] ?? blank;
  }

  lines() {
    const columns = [...Array(this.cols).keys()];
    return Array.from({ length: this.rows }, (_, y) => columns.map((x) => this.at(x, y).char).join(""));
  }

  /** @param {{cols: number, rows: number}} size */
  resize({ cols, rows }) {
    this.cols = cols;
    this.rows = rows;
    for (let y = 0; y < rows; y++) this.stale.add(y);
  }

  reset() {
    this.write("\x1b[0m\x1b[2J\x1b[H\x1b[?25l");
  }

  /**
   * Takes output, and returns the answers to any questions in it.
   * @param {string} text
   */
  write(text) {
    const { cursor } = this;
    let answers = "";
    for (const [char, parameters, command] of text.matchAll(piece)) {
      if (command === "n") answers += `\x1b[${cursor.y + 1};${cursor.x + 1}R`;
      else if (command) this.#obey(command, parameters);
      else if (char === "\r") cursor.x = 0;
      else if (char === "\n") cursor.y = Math.min(cursor.y + 1, this.rows - 1);
      else if (char >= " ") this.#put(cursor.x++, cursor.y, char);
    }
    return answers;
  }

  /** @param {string} command @param {string} parameters */
  #obey(command, parameters) {
    const { cursor } = this;
    const numbers = parameters.split(";").map(Number);
    switch (command) {
      case "H":
        cursor.y = Math.min(numbers[0] || 1, this.rows) - 1;
        cursor.x = Math.min(numbers[1] || 1, this.cols) - 1;
        break;
      case "C":
        cursor.x = Math.min(cursor.x + (numbers[0] || 1), this.cols - 1);
        break;
      case "K":
        this.#erase(cursor.x, cursor.y);
        break;
      case "J":
        for (let y = 0; y < this.rows; y++) this.#erase(0, y);
        break;
      case "m":
        this.#setColours(numbers);
        break;
      case "h":
      case "l":
        if (parameters === "?25") cursor.shown = command === "h";
    }
  }

  /** @param {number[]} codes */
  #setColours(codes) {
    let { fg, bg } = this.#pen;
    for (let i = 0; i < codes.length; i++) {
      const code = codes[i];
      if (code === 0) [fg, bg, this.#bold] = [usualInk, usualPaper, false];
      else if (code === 1) this.#bold = true;
      else if (code === 38) fg = codes[(i += 2)];
      else if (code === 48) bg = codes[(i += 2)];
      else if (code >= 90) fg = code - 90 + 8;
      else if (code >= 40) bg = code - 40;
      else if (code >= 30) fg = code - 30;
    }
    this.#pen = { char: " ", fg: this.#bold && fg < 8 ? fg + 8 : fg, bg };
  }

  /** @param {number} from @param {number} y */
  #erase(from, y) {
    for (let x = from; x < this.cols; x++) this.#put(x, y, " ");
  }

  /** @param {number} x @param {number} y @param {string} char */
  #put(x, y, char) {
    (this.#cells[y] ??= [])[x] = char === " " ? this.#pen : { ...this.#pen, char };
    this.stale.add(y);
  }
}
