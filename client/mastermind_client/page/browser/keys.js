/** Two kinds of key: one that comes in a link, and one by which the server knows a second try. */

/** @returns {string} What follows `#key=`, if anything. It is a secret, so it leaves the address bar. */
export function takeLinkedKey() {
  const key = /^#key=(.*)/i.exec(location.hash)?.[1];
  if (key !== undefined) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return key ?? "";
}

/**
 * A try whose answer was lost may have counted, so the next try at the same thing has its key.
 * @returns {(content: unknown) => string}
 */
export function retryKeys() {
  let last = { json: "", key: "" };
  return (content) => {
    const json = JSON.stringify(content);
    if (json !== last.json) {
      last = { json, key: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    }
    return last.key;
  };
}
