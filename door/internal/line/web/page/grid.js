// Chooses the rows and columns for a window. The server picks its table from those.

/**
 * @typedef {object} Grid in whole device pixels, so that no edge is blurred
 * @property {number} cols
 * @property {number} rows
 * @property {number} w a cell's width
 * @property {number} h a cell's height
 * @property {number} left the margin
 * @property {number} top
 * @property {number} density device pixels to a CSS pixel
 */

/**
 * The windows that the game's tables need, the roomiest first, each with the
 * narrowest cell, in CSS pixels, at which it is worth having.
 */
const tables = [
  { cols: 158, rows: 46, narrowest: 9 },
  { cols: 132, rows: 40, narrowest: 7 },
  { cols: 80, rows: 24, narrowest: 9 },
  { cols: 58, rows: 30, narrowest: 9 },
  { cols: 80, rows: 22, narrowest: 7 },
  { cols: 41, rows: 28, narrowest: 8 },
  { cols: 54, rows: 20, narrowest: 7 },
  { cols: 41, rows: 24, narrowest: 0 },
];

// A cell's height over its width.
const flattest = 1.75, tallest = 2.1, tallestOnPhone = 2.25;

/**
 * @param {number} width in device pixels
 * @param {number} height
 * @param {number} density
 * @returns {Grid}
 */
export function fitGrid(width, height, density) {
  const fits = tables.map(({ cols, rows, narrowest }) => {
    const w = Math.max(2, Math.floor(Math.min(width / cols, Math.floor(height / rows) / flattest)));
    const h = Math.max(4, Math.floor(Math.min(height / rows, w * (cols < 50 ? tallestOnPhone : tallest))));
    return { w, h, legible: w >= narrowest * density };
  });
  const { w, h } = fits.find((fit) => fit.legible) ?? fits[0];
  // The server believes no more than this.
  const cols = Math.min(500, Math.floor(width / w)), rows = Math.min(100, Math.floor(height / h));
  return { cols, rows, w, h, left: (width - cols * w) >> 1, top: (height - rows * h) >> 1, density };
}
