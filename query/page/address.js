// The URL fragment holds the state, as in #solve?from=cold&to=warm. Each view renders from it and
// changes state by navigating, so links, reloading and history work with no extra code.

/** @typedef {Record<string, string | number | true | string[] | null>} Fields Null is omitted. */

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
 * Navigates to an address. If it is the current one, the view is redrawn.
 * @param {string} address
 */
export function go(address) {
  if (address !== location.hash) history.pushState(null, "", address);
  redirect(address);
}

/**
 * Like go(), but replaces the current history entry.
 * @param {string} address
 */
export function redirect(address) {
  history.replaceState(null, "", address);
  dispatchEvent(new Event("hashchange"));
}
