// The game as lines of text, for screen readers: what a terminal has in plain mode.

import { byId } from "./dom.js";
import { kept } from "./history.js";
import { Line } from "./line.js";

/** @import { State, Update } from "./protocol.js" */

const mostLines = 500;
const log = byId("log");
const input = /** @type {HTMLInputElement} */ (byId("typed"));
const line = new Line(show, () => {}, ["plain"]);

/** @type {State["field"]} */
let field;

/** @param {Update} update */
function show(update) {
  if (update.state) {
    field = update.state.field;
    byId("prompt").textContent = field?.label ?? "Keys";
    input.type = field?.holds.endsWith("password") ? "password" : "text";
    input.setAttribute("autocomplete", field?.holds || "off");
    kept.keep({ bookmark: update.state.bookmark });
  }
  for (const text of `${update.text ?? ""}\n${update.copy ?? ""}`.split("\n").filter(Boolean)) {
    log.appendChild(document.createElement("p")).textContent = text;
  }
  while (log.childElementCount > mostLines) log.firstElementChild?.remove();
  if (update.text) input.scrollIntoView();
}

input.addEventListener("input", () => {
  if (field) return;
  for (const key of input.value) line.send({ key: key === " " ? "5" : key.toUpperCase() });
  input.value = "";
});

input.addEventListener("keydown", (event) => {
  if (event.key === "Escape") line.send({ key: "\x1b" });
});

byId("typing").addEventListener("submit", (submit) => {
  submit.preventDefault();
  const sent = line.send(field ? { command: "submit", fields: { text: input.value } } : { key: "\r" });
  if (sent) input.value = "";
});

input.focus();
line.open();
