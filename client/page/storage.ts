// A browser may forbid or fill its storage. The page then works on, and remembers only until it is closed.
const unsaved = new Map<string, unknown>();

export function recall<Value>(key: string, fallback: Value): Value {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(`duelhall:${key}`) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`duelhall:${key}`);
    else localStorage.setItem(`duelhall:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    if (value !== null) unsaved.set(key, value);
  }
}

/** A seek belongs to its tab, and goes when that is closed. */
export function keptSeek(): string | null {
  try {
    return sessionStorage.getItem('duelhall:seek');
  } catch {
    return null;
  }
}

/** Whether a reload would forget something. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Tells of each change that another tab makes. Gives the function that stops listening. */
export function onChangeElsewhere(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent): void => void (event.key === `duelhall:${key}` && listener());
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
