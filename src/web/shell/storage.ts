/** Local storage as JSON. Where the browser blocks it or it is full, the pages work on without remembering. */

const PREFIX = "tastetest:";

export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets the key. Returns whether the browser took the change. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
