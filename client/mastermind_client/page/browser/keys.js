/** Two kinds of key: one that comes in a link, and one by which the server knows a second try. */

export const KEY_IN_LINK = /^#key=/i;

/** @returns {string} The link's key, if it has one. It is a secret, so it leaves the address bar. */
export function takeLinkedKey() {
  const { hash } = location;
  if (!KEY_IN_LINK.test(hash)) {
    return "";
  }
  history.replaceState(null, "", location.pathname + location.search);
  return hash.replace(KEY_IN_LINK, "");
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
