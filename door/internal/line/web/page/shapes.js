// The characters that are drawn and not typeset: a font's blocks and lines leave
// seams between cells, and its suits are small.

/** @typedef {{x: number, y: number, w: number, h: number}} Box in device pixels */

/** Left, top, right and bottom in halves of a cell, and how solid. @type {Record<string, number[]>} */
const blocks = {
  "█": [0, 0, 2, 2, 1], "▀": [0, 0, 2, 1, 1], "▄": [0, 1, 2, 2, 1], "▌": [0, 0, 1, 2, 1], "▐": [1, 0, 2, 2, 1],
  "░": [0, 0, 2, 2, 0.25], "▒": [0, 0, 2, 2, 0.5], "▓": [0, 0, 2, 2, 0.75],
};

/** How many lines go left, right, up and down. */
const lines = new Map(
  ("─1100 │0011 ┌0101 ┐1001 └0110 ┘1010 ├0111 ┤1011 ┬1101 ┴1110 ┼1111 ═2200 ║0022 ╔0202 ╗2002 ╚0220 ╝2020 " +
    "╠0222 ╣2022 ╦2202 ╩2220 ╬2222 ╒0201 ╕2001 ╘0210 ╛2010 ╞0211 ╡2011 ╤2201 ╧2210 ╪2211 " +
    "╓0102 ╖1002 ╙0120 ╜1020 ╟0122 ╢1022 ╥1102 ╨1120 ╫1122")
    .split(" ").map((entry) => [entry[0], Array.from(entry.slice(1), Number)]),
);

/** The edges of the cell that a round corner joins. @type {Record<string, number[]>} */
const corners = { "╭": [1, 1], "╮": [0, 1], "╰": [1, 0], "╯": [0, 0] };

/** Each is 100 by 100. @type {Record<string, Path2D>} */
const suits = {
  "♠": new Path2D("M50 0C38 22 2 38 2 61C2 82 30 88 45 72C44 86 39 94 31 100H69C61 94 56 86 55 72C70 88 98 82 98 61C98 38 62 22 50 0Z"),
  "♥": new Path2D("M50 100C38 76 1 56 1 29C1 0 42 -6 50 24C58 -6 99 0 99 29C99 56 62 76 50 100Z"),
  "♦": new Path2D("M50 -2Q68 28 93 50Q68 72 50 102Q32 72 7 50Q32 28 50 -2Z"),
  "♣": new Path2D("M38 43A23 23 0 1 1 62 43A23 23 0 1 1 54 68C55 84 60 94 68 100H32C40 94 45 84 46 68A23 23 0 1 1 38 43Z"),
};

/**
 * Draws a character in the fill colour, and reports whether it is one of these.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} char
 * @param {Box} box
 * @param {string} paper the cell's background
 */
export function drawShape(pen, char, box, paper) {
  const arms = lines.get(char);
  if (arms) drawLines(pen, arms, box, paper);
  else if (char in blocks) drawBlock(pen, blocks[char], box);
  else if (char in corners) drawCorner(pen, corners[char], box);
  else if (char in suits) drawSuit(pen, suits[char], box);
  else return false;
  return true;
}

/** @param {CanvasRenderingContext2D} pen @param {number[]} block @param {Box} box */
function drawBlock(pen, [left, top, right, bottom, solid], { x, y, w, h }) {
  const across = [0, w >> 1, w], down = [0, h >> 1, h];
  pen.globalAlpha = solid;
  pen.fillRect(x + across[left], y + down[top], across[right] - across[left], down[bottom] - down[top]);
  pen.globalAlpha = 1;
}

/**
 * Returns the square of whole pixels where a cell's lines cross.
 * @param {Box} box
 */
function crossing({ x, y, w, h }) {
  const thick = Math.max(1, Math.round(w / 9));
  return { cx: x + ((w - thick) >> 1), cy: y + ((h - thick) >> 1), thick };
}

/**
 * A double line is a thick one with its middle painted out.
 * @param {CanvasRenderingContext2D} pen @param {number[]} arms @param {Box} box @param {string} paper
 */
function drawLines(pen, arms, box, paper) {
  const { x, y, w, h } = box, { cx, cy, thick } = crossing(box);
  /** @param {number} arm @param {number} wider on each side @param {number} further past the crossing */
  const fill = (arm, wider, further) => {
    const width = thick + 2 * wider;
    if (arm === 0) pen.fillRect(x, cy - wider, cx + thick + further - x, width);
    if (arm === 1) pen.fillRect(cx - further, cy - wider, x + w - cx + further, width);
    if (arm === 2) pen.fillRect(cx - wider, y, width, cy + thick + further - y);
    if (arm === 3) pen.fillRect(cx - wider, cy - further, width, y + h - cy + further);
  };
  /** @param {number} arm */
  const crossedBy = (arm) => Math.max(...(arm < 2 ? arms.slice(2) : arms.slice(0, 2)));
  arms.forEach((count, arm) => count && fill(arm, count === 2 ? thick : 0, crossedBy(arm) === 2 ? thick : 0));
  pen.fillStyle = paper;
  arms.forEach((count, arm) => count === 2 && fill(arm, 0, crossedBy(arm) === 1 ? -thick : 0));
}

/** @param {CanvasRenderingContext2D} pen @param {number[]} corner @param {Box} box */
function drawCorner(pen, [right, down], box) {
  const { cx, cy, thick } = crossing(box);
  const midX = cx + thick / 2, midY = cy + thick / 2, edgeX = box.x + right * box.w;
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = thick;
  pen.beginPath();
  pen.moveTo(midX, box.y + down * box.h);
  pen.arcTo(midX, midY, edgeX, midY, Math.abs(edgeX - midX));
  pen.stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} suit @param {Box} box */
function drawSuit(pen, suit, { x, y, w, h }) {
  const width = w * 0.96, height = w * 1.2;
  pen.setTransform(width / 100, 0, 0, height / 100, x + (w - width) / 2, y + (h - height) / 2);
  pen.fill(suit);
  pen.resetTransform();
}
