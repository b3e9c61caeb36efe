/** What the oldest browsers' arrays lack. */

/**
 * @template Item
 * @param {Item[]} items
 * @returns {Item | undefined}
 */
export function lastOf(items) {
  return items[items.length - 1];
}
