// Dates for the daily puzzle, as in "2027-01-31", in the player's time zone.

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
 * Polls the clock, because one long timer would not count the time that the device slept.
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
