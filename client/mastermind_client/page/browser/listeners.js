/** Listeners that end together. The oldest browsers ignore the `signal` of `addEventListener`. */

export class Listeners {
  /** @type {(() => void)[]} */
  #removals = [];

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: any) => void} listener
   * @param {{capture?: boolean}} [options]
   */
  add(target, type, listener, options) {
    target.addEventListener(type, listener, options);
    this.#removals.push(() => target.removeEventListener(type, listener, options));
  }

  removeAll() {
    this.#removals.splice(0).forEach((remove) => remove());
  }
}
