/** Builds the page. A string always becomes text: there is no way to pass HTML. */

/** @typedef {Node | string | number | false | null | undefined} Piece */
/** @typedef {Piece | Piece[] | (Piece | Piece[])[]} Content */

/**
 * `on…` adds a listener, `style` is an object of CSS properties, and the rest are attributes.
 * False, null and undefined are left out, except that `aria-…` keeps "false".
 * @typedef {Record<string, unknown>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 */
export function h(tag, attributes = {}, ...content) {
  return furnish(document.createElement(tag), attributes, content);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} content
 */
export function svg(tag, attributes = {}, ...content) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {Content[]} content
 */
export function fill(element, ...content) {
  const pieces = content.flat(2).filter((piece) => piece || piece === 0);
  element.replaceChildren(...pieces.map((piece) => (piece instanceof Node ? piece : `${piece}`)));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · ${document.head.dataset.club}`;
}

/** @param {string} name A symbol of icons.svg. */
export function icon(name) {
  const href = import.meta.resolve(`../icons.svg#${name}`);
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href }));
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Content[]} content
 */
function furnish(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name === "style") setStyle(element, value);
    else if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...content);
  return element;
}

/**
 * The Content-Security-Policy forbids the `style` attribute, but not this.
 * @param {HTMLElement | SVGElement} element
 * @param {object} style
 */
function setStyle(element, style) {
  for (const [property, value] of Object.entries(style)) element.style.setProperty(property, value);
}
