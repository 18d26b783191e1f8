import { recall, remember, useRedraw } from 'duelhall/view';
import { useMemo } from 'preact/hooks';

interface Kept<Value> {
  value: Value;
  /** What the room held when the draft was made, and each version that has been sent to it since. */
  follows: string[];
}

export interface Draft<Value> {
  /** Null when there is none, or when it is outdated. */
  value: Value | null;
  /** A draft that another tab or device has overtaken. It is never to be sent unasked. */
  outdated: Value | null;
  set(value: Value | null): void;
  /** Call before sending, so that the room's change is known for this draft's own. */
  expect(version: string): void;
}

/** This person's changes to something that the room holds, now at `version`. They outlast a reload. */
export function useDraft<Value>(key: string, version: string): Draft<Value> {
  const redraw = useRedraw();
  const box = useMemo(() => ({ kept: recall<Kept<Value> | null>(key, null) }), [key]);
  const keep = (kept: Kept<Value> | null): void => {
    box.kept = kept;
    remember(key, kept);
  };
  const reached = box.kept?.follows.indexOf(version) ?? -1;
  if (box.kept && reached > 0) keep({ ...box.kept, follows: box.kept.follows.slice(reached) });
  // Not stored, since the key may hold the other tab's draft by now.
  if (box.kept && reached < 0) box.kept = { ...box.kept, follows: [] };
  const value = box.kept?.value ?? null;
  return {
    value: reached < 0 ? null : value,
    outdated: reached < 0 ? value : null,
    set(next): void {
      keep(
        next === null
          ? null
          : { value: next, follows: box.kept?.follows.length ? box.kept.follows : [version] },
      );
      redraw();
    },
    expect(next): void {
      if (box.kept?.follows.length) keep({ ...box.kept, follows: [...box.kept.follows, next] });
    },
  };
}
