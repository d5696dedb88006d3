// What this device remembers. A browser may refuse to store it, and every page works without.

export function remembered(key, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

// Null forgets it.
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

// "navigate", "reload" or "back_forward", which decides what is still wanted of the last visit.
export const arrivedBy = () => performance.getEntriesByType("navigation")[0]?.type;
