// Paints a screen on the canvas, at the display's own density.

import { fitGrid } from "./grid.js";
import { palette } from "./palette.js";
import { drawShape } from "./shapes.js";

// In ems of the font.
const letterWidth = 0.6, capitalHeight = 0.72;

export class Painter {
  grid = fitGrid(800, 600, 1);
  #canvas;
  #screen;
  #pen;
  #due = false;

  /** @param {HTMLCanvasElement} canvas @param {import("./screen.js").Screen} screen */
  constructor(canvas, screen) {
    this.#canvas = canvas;
    this.#screen = screen;
    // With an opaque canvas, text would get coloured fringes.
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** The size of text in device pixels. */
  get textSize() {
    return this.grid.w / letterWidth;
  }

  /** @param {{width: number, height: number}} room in CSS pixels */
  fit(room) {
    const canvas = this.#canvas, density = devicePixelRatio;
    canvas.width = Math.floor(room.width * density);
    canvas.height = Math.floor(room.height * density);
    canvas.style.width = `${canvas.width / density}px`;
    canvas.style.height = `${canvas.height / density}px`;
    this.grid = fitGrid(canvas.width, canvas.height, density);
    this.#screen.resize(this.grid);
    this.#paint();
  }

  paintSoon() {
    if (!this.#due) requestAnimationFrame(() => this.#paint());
    this.#due = true;
  }

  #paint() {
    this.#due = false;
    this.#pen.font = `${this.textSize}px "Go Mono", monospace`;
    this.#pen.textAlign = "center";
    for (const row of this.#screen.stale) {
      if (row < this.grid.rows) this.#paintRow(row);
    }
    this.#screen.stale.clear();
  }

  /** @param {number} row */
  #paintRow(row) {
    const pen = this.#pen, { cols, rows, w, h, left, top } = this.grid, y = top + row * h;
    // The outermost cells' backgrounds run on through the margins.
    const from = row === 0 ? 0 : y, to = row === rows - 1 ? this.#canvas.height : y + h;
    for (let col = 0, last = -1; col < cols; col++) {
      const { bg } = this.#screen.at(col, row);
      if (bg === last) continue;
      pen.fillStyle = palette[(last = bg)];
      pen.fillRect(col === 0 ? 0 : left + col * w, from, this.#canvas.width, to - from);
    }
    const baseline = y + Math.round((h + this.textSize * capitalHeight) / 2);
    for (let col = 0; col < cols; col++) {
      const { char, fg, bg } = this.#screen.at(col, row), x = left + col * w;
      if (char === " ") continue;
      pen.fillStyle = palette[fg];
      if (!drawShape(pen, char, { x, y, w, h }, palette[bg])) pen.fillText(char, x + w / 2, baseline, w + 1);
    }
  }
}
