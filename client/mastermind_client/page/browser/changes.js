/** Doing something only when a value has changed. */

/**
 * Returns a function that calls `react` whenever it is given another value than the last time.
 * @param {(value: string) => void} react
 */
export function onChange(react) {
  let last = "";
  return (/** @type {string} */ value) => {
    if (value !== last) {
      last = value;
      react(value);
    }
  };
}
