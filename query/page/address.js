// The address says what to show, as in #solve?from=cold&to=warm. A view draws itself from the
// address, and changes by going to another, so links, reloading and history need nothing more.

/** @typedef {Record<string, string | number | true | string[] | null>} Fields Null is left out. */

/** @param {Fields} fields */
export function queryOf(fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    for (const item of value === null ? [] : [value].flat()) query.append(name, String(item));
  }
  const text = query.toString();
  return text && `?${text}`;
}

/**
 * @param {string} view
 * @param {Fields} fields
 */
export function addressOf(view, fields) {
  return `#${view}${queryOf(fields)}`;
}

export function currentAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  return { view, state: new URLSearchParams(query.join("?")) };
}

/**
 * Goes to an address. If the page is there already, it is drawn again.
 * @param {string} address
 */
export function go(address) {
  if (address === location.hash) return redirect(address);
  history.pushState(null, "", address);
  dispatchEvent(new Event("hashchange"));
}

/**
 * Like go, but takes the place of the present address in the history.
 * @param {string} address
 */
export function redirect(address) {
  history.replaceState(null, "", address);
  dispatchEvent(new Event("hashchange"));
}
