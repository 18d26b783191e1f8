export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The store could not be reached or written. Whether a write happened is unknown. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}
