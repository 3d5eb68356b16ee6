// Reports a mouse, a pen or a finger as xterm reports a mouse.

const press = 0, drag = 32;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => import("./grid.js").Grid} grid
 * @param {(report: string) => void} send
 */
export function followPointer(canvas, grid, send) {
  /** The cell that a pointer is down on. */
  let held = "";

  /** @param {PointerEvent} event */
  function cellOf(event) {
    const { cols, rows, w, h, left, top, density } = grid(), box = canvas.getBoundingClientRect();
    const col = Math.floor(((event.clientX - box.left) * density - left) / w);
    const row = Math.floor(((event.clientY - box.top) * density - top) / h);
    return `${Math.max(1, Math.min(col + 1, cols))};${Math.max(1, Math.min(row + 1, rows))}`;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held = cellOf(event);
    send(`\x1b[<${press};${held}M`);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!held || !event.isPrimary || cellOf(event) === held) return;
    held = cellOf(event);
    send(`\x1b[<${drag};${held}M`);
  });
  // A cancelled touch has no position of its own.
  canvas.addEventListener("lostpointercapture", (event) => {
    if (!held || !event.isPrimary) return;
    send(`\x1b[<${press};${held}m`);
    held = "";
  });
  // This comes after a tap has ended, and would take the focus from a field that the tap has brought up.
  canvas.addEventListener("mousedown", (event) => document.activeElement instanceof HTMLInputElement && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => held && event.preventDefault());
}
