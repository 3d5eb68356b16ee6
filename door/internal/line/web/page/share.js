// Puts the daily challenge's card on the clipboard.

import { element } from "./dom.js";

const dialog = element("share", HTMLDialogElement), card = element("card", HTMLTextAreaElement);

element("copy", HTMLButtonElement).addEventListener("click", () => {
  card.select();
  document.execCommand("copy"); // the only way without HTTPS
  dialog.close();
});

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Safari copies only during a tap, and the card comes after it.
    card.value = text;
    dialog.showModal();
  }
}
