// Plain mode as real text, which a screen reader speaks as it is added.

import { element } from "./dom.js";

const mostLines = 500;
const log = element("transcript", HTMLDivElement);

/** The line that has not ended. It is a prompt, for which the form's label stands. */
let unfinished = "";

/** @param {boolean} shown */
export function showTranscript(shown) {
  log.hidden = !shown;
}

/** @param {string} output */
export function transcribe(output) {
  // eslint-disable-next-line no-control-regex
  const lines = (unfinished + output.replace(/\x1b\[[0-?]*[@-~]/g, "")).split("\r\n");
  unfinished = lines.pop() ?? "";
  for (const text of lines) {
    /** @type {string[]} */
    const kept = [];
    for (const char of text) {
      if (char === "\b") kept.pop();
      else kept.push(char);
    }
    if (kept.join("") !== "> ") log.appendChild(document.createElement("div")).textContent = kept.join("");
  }
  while (log.childElementCount > mostLines) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}
