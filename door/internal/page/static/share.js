// A browser shares or copies only straight after a tap, so the text is shown with buttons for both.

import { byId, root } from "./dom.js";

const sheet = /** @type {HTMLDialogElement} */ (byId("share"));
const text = byId("share-text");
const copy = byId("share-copy");
const send = byId("share-send");

/**
 * @param {string} words
 * @param {string} link relative to the game's address
 */
export function offerToShare(words, link) {
  const address = new URL(link, document.body.dataset.public || root).href;
  text.textContent = words.includes(address) ? words : `${words}\n${address}`.trim();
  copy.textContent = "Copy";
  send.hidden = !navigator.share;
  sheet.showModal();
}

send.addEventListener("click", () => {
  navigator.share({ text: text.textContent ?? "" }).then(() => sheet.close(), () => {});
});

copy.addEventListener("click", async () => {
  getSelection()?.selectAllChildren(text);
  // Only a page that came by HTTPS has the clipboard.
  const copied = await navigator.clipboard?.writeText(text.textContent ?? "").then(() => true, () => false);
  copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
});

byId("share-close").addEventListener("click", () => sheet.close());
sheet.addEventListener("click", (click) => click.target === sheet && sheet.close());

/** @returns {boolean} whether it was open */
export function closeShareSheet() {
  const wasOpen = sheet.open;
  sheet.close();
  return wasOpen;
}
