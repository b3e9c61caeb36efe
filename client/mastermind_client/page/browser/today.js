/** The date on this device, which may not be the server's. */

const MS_IN_A_MINUTE = 60_000;

/** As YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MS_IN_A_MINUTE).toISOString().slice(0, 10);
}
