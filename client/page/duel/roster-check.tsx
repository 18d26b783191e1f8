import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ROOM_ROSTER_LIMITS } from '../../../shared/games/duel/room/limits.js';
import { readRoster } from '../../../shared/games/duel/roster-file.js';
import { Problems } from '../ui/files.js';
import type { RosterDraft } from './use-roster-draft.js';

/** Reads the host's text for the draft, and says what is wrong or doubtful in it. */
export function RosterCheck({ draft: { text, takeCheck } }: { draft: RosterDraft }): VNode {
  const reading = useMemo(() => readRoster(text, ROOM_ROSTER_LIMITS), [text]);
  useLayoutEffect(() => takeCheck({ text, reading }), [reading]);
  return <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />;
}
