// The browser's history has an entry for each screen on the way from the menu. Its state
// also outlives a reload, is a tab's own, and works where storage is blocked.

import { root } from "./dom.js";

/** @import { State } from "./protocol.js" */

/** @typedef {{tab: string, bookmark: string, trail: string[]}} Entry */

/** @type {Entry} */
let entry = { tab: "", bookmark: "", trail: [], ...history.state };
/** @type {State | null} */
let latest = null;
let unwinding = false;

const home = root.pathname + location.search;
const link = document.body.dataset.link;
if (link) entry.bookmark = link;
// A link's address is about to become the game's, from which these would lead elsewhere.
for (const file of document.querySelectorAll("link")) {
  if (link && file.rel !== "stylesheet") file.setAttribute("href", file.href);
}

export const kept = {
  get tab() {
    return entry.tab;
  },
  get bookmark() {
    return entry.bookmark;
  },
  /** @param {Partial<Entry>} change */
  keep(change) {
    const before = JSON.stringify(history.state);
    entry = { ...entry, ...change };
    if (!unwinding && JSON.stringify(entry) !== before) history.replaceState(entry, "", home);
  },
};

/** @param {State} state */
export function followPlace(state) {
  latest = state;
  if (unwinding) return;
  const place = state.bookmark.split("-")[0];
  const depth = state.first ? 0 : entry.trail.indexOf(place) + 1 || entry.trail.length + 1;
  if (depth > entry.trail.length) {
    entry = { ...entry, bookmark: state.bookmark, trail: [...entry.trail, place] };
    history.pushState(entry, "", home);
  } else if (depth < entry.trail.length) {
    unwinding = true;
    history.go(depth - entry.trail.length);
  } else {
    kept.keep({ bookmark: state.bookmark });
  }
}

/** @param {() => boolean} goBack asks the game to, and reports whether it could be asked */
export function onBack(goBack) {
  addEventListener("popstate", () => {
    const trail = /** @type {Partial<Entry> | null} */ (history.state)?.trail ?? [];
    const byPlayer = !unwinding && trail.length < entry.trail.length;
    unwinding = false;
    kept.keep({ trail });
    if (byPlayer && goBack()) return;
    if (latest) followPlace(latest);
  });
}
