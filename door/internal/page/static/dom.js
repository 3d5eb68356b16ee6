/** The address that the game's own are relative to, whatever prefix a proxy has given it. */
export const root = new URL(".", import.meta.url);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @type {WeakMap<Element, string>} */
const held = new WeakMap();

/**
 * Gives an element the server's markup. One that has it already is left alone, so that a
 * new call clears no form.
 * @param {Element} element
 * @param {string} markup
 */
export function hold(element, markup) {
  if (held.get(element) === markup) return;
  held.set(element, markup);
  restore(element);
}

/**
 * Undoes whatever the script has done inside an element.
 * @param {Element} element
 */
export function restore(element) {
  // eslint-disable-next-line no-restricted-properties -- only the server's templates make this markup
  element.innerHTML = held.get(element) ?? "";
}
