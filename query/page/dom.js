// DOM helpers. Words only ever become text nodes and attribute values, never markup.

/** @typedef {Node | string | false} Child Something to show; false is omitted. */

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

/** @param {string} id The id of an element in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id The id of a text field in index.html. */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Shows an error above the view, until the next action or navigation.
 * @param {unknown} error
 */
export function report(error) {
  byId("failure").textContent = error instanceof Error ? error.message : String(error);
}

/**
 * Handles an event instead of the browser's default action, and reports any error.
 * @param {Element} element
 * @param {"click" | "submit"} type
 * @param {() => unknown} action
 */
export function on(element, type, action) {
  element.addEventListener(type, async (event) => {
    event.preventDefault();
    report("");
    try {
      await action();
    } catch (error) {
      report(error);
    }
  });
}

/**
 * Ignores the second tap of a double tap, because the first has redrawn what is under the finger.
 * @param {HTMLElement} element
 */
export function ignoreSecondTaps(element) {
  const [milliseconds, pixels] = [500, 24];
  let first = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  element.addEventListener("click", (event) => {
    if (event.detail === 0) return; // From the keyboard.
    const moved = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (event.timeStamp - first.timeStamp < milliseconds && moved < pixels) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = event;
    }
  }, { capture: true });
}

/**
 * Focuses this element if a redraw removed, hid or disabled the one that had the focus.
 * @param {string} id
 */
export function keepFocus(id) {
  const focused = document.activeElement;
  const usable = focused instanceof HTMLElement && focused !== document.body &&
    focused.offsetParent !== null && !focused.matches(":disabled");
  if (!usable) byId(id).focus({ preventScroll: true });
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

/** @param {Child[]} content */
export function aside(...content) {
  return make("p", { class: "aside" }, ...content);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function card(title, ...content) {
  return make("div", { class: "card" }, make("h3", {}, title), ...content);
}
