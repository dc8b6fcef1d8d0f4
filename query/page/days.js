// The days of the daily puzzle, as in "2027-01-31". They follow the player's calendar.

/** @param {number} time */
function utcDayAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {number} time */
export function dayAt(time) {
  return utcDayAt(time - new Date(time).getTimezoneOffset() * 60 * 1000);
}

export function today() {
  return dayAt(Date.now());
}

/**
 * @param {string} day
 * @param {number} days
 */
export function addDays(day, days) {
  return utcDayAt(Date.parse(day) + days * 24 * 60 * 60 * 1000);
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
