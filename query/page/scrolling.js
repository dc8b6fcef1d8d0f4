// Scroll restoration: a link opens its view at the top, and Back returns to the earlier position.
// The browser cannot do this itself, because it scrolls before the view is drawn.

/** @type {Map<number, number>} The scroll position of each history entry. */
const positions = new Map();

let isDrawing = false;

/**
 * Call before drawing a view, and call the returned function afterward.
 * @param {boolean} byLink False if a control changed the view, which then does not scroll.
 */
export function saveScroll(byLink) {
  isDrawing = true;
  if (history.state === null) history.replaceState(Math.random(), "");
  const position = positions.get(history.state);
  if (position === undefined && byLink) scrollTo({ top: 0 });
  return () => {
    if (position !== undefined) scrollTo({ top: position });
    positions.set(history.state, scrollY);
    isDrawing = false;
  };
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => isDrawing || positions.set(history.state, scrollY));
