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
 * @param {boolean} afresh keeps nothing of what it holds now
 */
export function hold(element, markup, afresh) {
  if (held.get(element) === markup) return;
  held.set(element, markup);
  if (afresh) element.replaceChildren();
  restore(element);
}

/**
 * Undoes whatever the script has done inside an element.
 * @param {Element} element
 */
export function restore(element) {
  const template = document.createElement("template");
  // eslint-disable-next-line no-restricted-properties -- only the server's templates make this markup
  template.innerHTML = held.get(element) ?? "";
  copyChildren(template.content, element);
}

/**
 * Keeps the elements that are still wanted. A button that was replaced would lose the focus, and
 * a click that had begun on it.
 * @param {Node} wanted
 * @param {Node} parent
 */
function copyChildren(wanted, parent) {
  const old = [...parent.childNodes];
  for (const child of [...wanted.childNodes]) {
    const at = old.findIndex((node) => identityOf(node) === identityOf(child));
    if (at < 0) {
      parent.insertBefore(child, old[0] ?? null);
      continue;
    }
    const [same] = old.splice(at, 1);
    for (const node of old.splice(0, at)) node.remove();
    copy(child, same);
  }
  for (const node of old) node.remove();
}

/**
 * @param {Node} wanted
 * @param {Node} node
 */
function copy(wanted, node) {
  if (!(wanted instanceof Element && node instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  held.delete(node);
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  copyChildren(wanted, node);
}

/** @param {Node} node */
function identityOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { card, command, row, round } = node.dataset;
  return [node.nodeName, node.id, node.classList[0], card, command, row, round].join();
}
