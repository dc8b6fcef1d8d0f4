// A link leads to the top of its view, and Back to where the visitor was. The browser cannot do
// this itself, since it scrolls before the view is drawn.

/** @type {Map<number, number>} How far each entry of the history was scrolled. */
const places = new Map();

let isDrawing = false;

/**
 * Call before drawing an address. It returns what to call afterward.
 * @param {boolean} byLink Otherwise a control changed the view, which stays where it is.
 */
export function holdPlace(byLink) {
  isDrawing = true;
  if (history.state === null) history.replaceState(Math.random(), "");
  const place = places.get(history.state);
  if (place === undefined && byLink) scrollTo({ top: 0 });
  return () => {
    if (place !== undefined) scrollTo({ top: place });
    places.set(history.state, scrollY);
    isDrawing = false;
  };
}

history.scrollRestoration = "manual";
addEventListener("scroll", () => isDrawing || places.set(history.state, scrollY));
