/** What the page remembers: for the whole browser, and for this tab alone. */

const PREFIX = "mastermind:";

class Memory {
  /** @type {Map<string, unknown>} What was remembered, for a browser that stores nothing. */
  #unstored = new Map();
  #storage;

  /** @param {() => Storage} storage It throws where storage is blocked. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * Keeps a value across reloads or, where storage is blocked or full, until the next one.
   * @param {string} key
   * @param {unknown} value
   */
  remember(key, value) {
    try {
      this.#storage().setItem(PREFIX + key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  /**
   * @param {string} key
   * @returns {any} What was remembered, or null.
   */
  recall(key) {
    if (this.#unstored.has(key)) {
      return this.#unstored.get(key);
    }
    try {
      return JSON.parse(this.#storage().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  forgetAll() {
    this.#unstored.clear();
    try {
      const storage = this.#storage();
      for (const key of Object.keys(storage).filter((key) => key.startsWith(PREFIX))) {
        storage.removeItem(key);
      }
    } catch {
      // Then nothing was stored.
    }
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);
