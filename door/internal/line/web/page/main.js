// Joins the call to the canvas, the form and the rest of the page.

import { Call } from "./call.js";
import { element } from "./dom.js";
import { Form } from "./form.js";
import { sequenceOf } from "./keyboard.js";
import { listCommands, offerKeys } from "./keysheet.js";
import { Painter } from "./painter.js";
import { followPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { copy } from "./share.js";
import { showTranscript, transcribe } from "./transcript.js";

const stage = element("stage", HTMLElement), canvas = element("canvas", HTMLCanvasElement);
const status = element("status", HTMLDivElement), callAgain = element("call-again", HTMLButtonElement);

// The browser tests read these two.
export const screen = new Screen();
export const painter = new Painter(canvas, screen);

const form = new Form((keys) => call.type(keys));
let plain = false;

const call = new Call({
  opened() {
    status.hidden = true;
    screen.reset();
  },
  output(text) {
    call.type(screen.write(text));
    if (plain) transcribe(text);
    form.place(screen, painter);
    painter.paintSoon();
  },
  state(state) {
    document.title = state.title;
    setPlain(state.plain);
    form.show(state.field, plain);
    listCommands(state.commands ?? []);
    if (state.copy) void copy(state.copy);
  },
  closed(words) {
    form.show(undefined, false);
    element("status-words", HTMLParagraphElement).textContent = words ?? screen.lines().join("").trim();
    status.hidden = false;
    callAgain.focus();
  },
});

/** @param {boolean} wanted */
function setPlain(wanted) {
  plain = wanted;
  document.body.classList.toggle("plain", plain);
  element("to-plain", HTMLAnchorElement).hidden = plain;
  element("to-cards", HTMLAnchorElement).hidden = !plain;
  showTranscript(plain);
}

function fit() {
  painter.fit(stage.getBoundingClientRect());
  call.resize(painter.grid);
  form.place(screen, painter);
}

// Moving to another display changes the density and not the size.
function followDensity() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
}

addEventListener("keydown", (event) => {
  const keys = sequenceOf(event);
  if (!keys || document.querySelector("dialog[open]")) return;
  // In plain mode the arrows scroll the text.
  if ((plain && keys[0] === "\x1b") || form.focus()) return;
  event.preventDefault();
  call.type(keys);
});
// A tap on "Enter" must find the typed text in the game's own field, so this listener is first.
canvas.addEventListener("pointerdown", () => call.type(form.typed()));
followPointer(canvas, () => painter.grid, (report) => call.type(report));
offerKeys((key) => call.type(form.typed() + key));
callAgain.addEventListener("click", () => call.dial());

followDensity();
new ResizeObserver(fit).observe(stage);
call.dial();
void document.fonts.load('1em "Go Mono"').then(fit);
