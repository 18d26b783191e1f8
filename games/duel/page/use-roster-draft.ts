import type { Problem, Reading } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Roster } from '../dueler.js';
import { writeRoster } from '../roster/writer.js';
import { useDraft } from './use-draft.js';

const SHARE_AFTER_MS = 400;
const MOST_UNDOS = 20;

interface Edits {
  text: string;
  /** What Undo goes back through, the latest last. */
  earlier: string[];
  /** A run of typing is undone as one change. */
  isTyped: boolean;
}

export interface CheckedText {
  text: string;
  reading: Reading<Roster>;
}

/** The roster that the host is working on. */
export interface RosterDraft {
  text: string;
  /** Whether the text is the host's own, which needs checking, and not the room's. */
  isEdited: boolean;
  /** Whether another tab or device has changed the roster since this one did. */
  isOvertaken: boolean;
  /** Whether the text is known to be a roster. */
  isGood: boolean;
  /** Whether it is known not to be. */
  isBad: boolean;
  /** What was wrong with, or doubtful about, the last file that was opened. */
  file: { problems: Problem[]; isError: boolean };
  /** What to draw: the draft if it is good, or else the room's. */
  roster: Roster;
  setText(text: string, isTyped?: boolean): void;
  takeFile(file: Reading<string>): void;
  takeCheck(checked: CheckedText): void;
  undo: (() => void) | null;
  /** Makes a good draft the room's roster. */
  share(): Promise<boolean>;
}

const NOBODY: Roster = [];
const NO_FILE: RosterDraft['file'] = { problems: [], isError: false };

export function useRosterDraft({ room, play, send, isHost, isEarlier }: ViewProps<'duel'>): RosterDraft {
  const shared = useMemo(() => writeRoster(play.roster), [play.roster]);
  const draft = useDraft<Edits>(`roster-edits:${room.code}`, shared);
  const [file, setFile] = useState(NO_FILE);
  const [checked, takeCheck] = useState<CheckedText | null>(null);
  const hasBegun = play.phase !== 'ready';
  const edits = isHost && !hasBegun ? draft.value : null;
  const text = edits?.text ?? shared;
  const isEdited = text !== shared;
  const read = isEdited && checked?.reading.ok ? checked.reading.value : null;
  const wanted = useMemo(() => read && writeRoster(read), [read]);
  const isGood = !isEdited || (wanted !== null && checked?.text === text);
  const { outdated } = draft;
  const earlier = outdated ? [...outdated.earlier, outdated.text] : (edits?.earlier ?? []);

  async function share(): Promise<boolean> {
    if (!isGood || wanted === null || wanted === writeRoster(room.state.play.roster)) return isGood;
    draft.expect(wanted);
    return send({ type: 'set_roster', roster: wanted, gameNumber: play.gameNumber });
  }
  // Nothing is queued while offline, since the room's roster may have changed by the time that it arrived.
  useEffect(() => {
    if (!isEdited || !isGood || !room.isLive) return undefined;
    const timer = setTimeout(share, SHARE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [text, shared, isGood, room.isLive]);
  useEffect(() => void (hasBegun && !isEarlier && draft.set(null)), [hasBegun]);

  function setText(next: string, isTyped = false): void {
    const isSameChange = next === text || (isTyped && edits?.isTyped);
    setFile(NO_FILE);
    draft.set({
      text: next,
      earlier: isSameChange ? earlier : [...earlier, text].slice(-MOST_UNDOS),
      isTyped,
    });
  }
  const before = earlier.at(-1);
  return {
    text,
    isEdited,
    isOvertaken: outdated !== null,
    isGood,
    isBad: isEdited && checked?.reading.ok === false,
    file,
    roster: text.trim() === '' ? NOBODY : (read ?? play.roster),
    setText,
    takeFile(opened): void {
      if (opened.ok) setText(opened.value);
      setFile({ problems: opened.ok ? opened.notes : opened.problems, isError: !opened.ok });
    },
    takeCheck,
    undo:
      before === undefined
        ? null
        : (): void => {
            setFile(NO_FILE);
            draft.set({ text: before, earlier: earlier.slice(0, -1), isTyped: false });
          },
    share,
  };
}
