// Elements are only ever built from nodes and strings, so users' text stays text.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes a string gives the class alone
 * @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/**
 * @param {string | Attributes} attributes
 * @param {() => void} onTap
 * @param {Child[]} children
 */
export function button(attributes, onTap, ...children) {
  const element = el("button", attributes, ...children);
  element.type = "button";
  element.onclick = onTap;
  return element;
}

/** @param {string | null | undefined} text */
export function small(text) {
  return text ? el("small", "", text) : null;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * Makes `parent` hold `children`, but keeps the nodes that it has wherever it can. So an update
 * loses no tap, focus or open section, and a screen reader hears only what is new.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const wanted = present(children).map(child => child instanceof Node ? child : new Text(child));
  const spare = [...parent.childNodes];
  const kept = wanted.map(fresh => {
    const place = spare.findIndex(old => identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  [...parent.childNodes].filter(old => !kept.includes(old)).forEach(old => old.remove());
  kept.forEach((node, place) => {
    const there = parent.childNodes[place] || null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key}` : node.nodeName;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    return old.isEqualNode(fresh) ? old : fresh;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    // The Content-Security-Policy allows styles as properties only.
    if (name === "style") old.style.width = fresh.style.width;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  old.oninput = fresh.oninput;
  show(old, ...fresh.childNodes);
  return old;
}
