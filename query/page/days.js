// The days of the daily puzzle. They are UTC, so that everybody has the same puzzle at once.

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @param {number} time */
function dayOf(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** As in "2027-01-31". */
export function today() {
  return dayOf(Date.now());
}

/** @param {string | null} text */
export function isDay(text) {
  const time = Date.parse(text || "");
  return !Number.isNaN(time) && dayOf(time) === text;
}

/** @param {string} day */
export function dayBefore(day) {
  return dayOf(Date.parse(day) - DAY_MILLISECONDS);
}

/** When the day changes, by the visitor's clock. */
export function timeOfChange() {
  const next = new Date(Date.parse(today()) + DAY_MILLISECONDS);
  return next.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

/**
 * It watches the clock, since one long timer would lose the hours that the device slept.
 * @param {() => void} action
 */
export function onNewDay(action) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    action();
  }, 1000);
}
