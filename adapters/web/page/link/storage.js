/** What one tab remembers over a reload. A framed page may be refused any storage. */

/** @param {string} name */
const keyOf = (name) => `chudadi ${location.pathname}${location.search} ${name}`;

/** @type {Map<string, string>} */
const inMemory = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return inMemory.get(name) ?? sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  inMemory.set(name, value);
  try {
    sessionStorage.setItem(keyOf(name), value);
  } catch {
    // Then it lasts until the next reload.
  }
}
