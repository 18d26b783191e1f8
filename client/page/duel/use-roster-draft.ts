import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Roster } from '../../../shared/games/duel/dueler.js';
import { ROOM_ROSTER_LIMITS } from '../../../shared/games/duel/room/limits.js';
import { readRoster, writeRoster } from '../../../shared/games/duel/roster-file.js';
import type { Problem, Reading } from '../../../shared/text/reading.js';
import type { ViewProps } from '../room/view.js';
import { recall, remember } from '../storage.js';

const SHARE_AFTER_MS = 400;

/** The roster that the host is working on. */
export interface RosterDraft {
  text: string;
  reading: Reading<Roster>;
  /** What was wrong with, or doubtful about, the last file that was opened. */
  file: { problems: Problem[]; isError: boolean };
  /** What to draw: the draft if it is good, or else the room's. */
  roster: Roster;
  setText(text: string): void;
  takeFile(file: Reading<string>): void;
  /** Makes a good draft the room's roster. */
  share(): Promise<boolean>;
}

const NOBODY: Roster = [];
const NO_FILE: RosterDraft['file'] = { problems: [], isError: false };

export function useRosterDraft({ room, play, send, isHost }: ViewProps<'duel'>): RosterDraft {
  const draftKey = `roster:${room.code}`;
  const shared = useMemo(() => writeRoster(play.roster), [play.roster]);
  const [typed, setTyped] = useState(() => recall<string | null>(draftKey, null));
  const [file, setFile] = useState(NO_FILE);
  const text = isHost && play.phase === 'ready' ? (typed ?? shared) : shared;
  const reading = useMemo(() => readRoster(text, ROOM_ROSTER_LIMITS), [text]);
  const wanted = useMemo(() => (reading.ok ? writeRoster(reading.value) : null), [reading]);

  // The room keeps a good roster. One that still needs mending has to outlast a reload here.
  useLayoutEffect(() => remember(draftKey, reading.ok ? null : text), [draftKey, reading, text]);

  const share = async (): Promise<boolean> =>
    wanted !== null &&
    (wanted === writeRoster(room.state.play.roster) ||
      send({ type: 'set_roster', roster: wanted, gameNumber: play.gameNumber }));
  // Only on the host's own typing: were it on the room's roster too, two of their tabs would undo each other for ever.
  useEffect(() => {
    if (typed === null || text !== typed) return undefined;
    const timer = setTimeout(share, SHARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typed, text]);

  return {
    text,
    reading,
    file,
    roster: text.trim() === '' ? NOBODY : reading.ok && text !== shared ? reading.value : play.roster,
    setText(next): void {
      setFile(NO_FILE);
      setTyped(next);
    },
    takeFile(opened): void {
      setFile({ problems: opened.ok ? opened.notes : opened.problems, isError: !opened.ok });
      if (opened.ok) setTyped(opened.value);
    },
    share,
  };
}
