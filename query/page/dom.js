// Building the page. Words only ever become text nodes and attribute values, never markup.

/** @typedef {Node | string | false} Child Something to show; false is left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child === false ? [] : [child])));
}

/** @param {string} id Of an element in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id Of a text field in index.html. */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Shows a failure above the view, until the next one or the next address.
 * @param {unknown} error
 */
export function report(error) {
  byId("failure").textContent = error instanceof Error ? error.message : String(error);
}

/**
 * Handles an event in place of the browser, and reports any failure.
 * @param {Element} element
 * @param {"click" | "submit"} type
 * @param {() => unknown} action
 */
export function on(element, type, action) {
  element.addEventListener(type, async (event) => {
    event.preventDefault();
    try {
      await action();
    } catch (error) {
      report(error);
    }
  });
}

/**
 * Fills a view's summary, which screen readers announce.
 * @param {string} id
 * @param {Child} headline
 * @param {Child[]} details
 */
export function summarize(id, headline, ...details) {
  fill(byId(id), make("h2", {}, headline), make("p", {}, ...details));
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function card(title, ...content) {
  return make("div", { class: "card" }, make("h3", {}, title), ...content);
}
