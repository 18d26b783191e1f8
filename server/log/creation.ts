import { customAlphabet } from 'nanoid';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/room/code.js';
import { checkEvent, type Game } from '../../shared/room/define-game.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import { type Draft, quietContext } from '../../shared/room/referee.js';
import type { CreatedEvent, UntimedEvent } from '../../shared/room/state.js';
import type { Creation } from '../store/store.js';
import { playingIn } from './record-changes.js';
import { entriesOf, RoomLog } from './room-log.js';

/** The letters that digits pass for. */
const LOOKS_LIKE: Record<string, string> = { 3: 'E', 4: 'A', 6: 'G', 7: 'T', 9: 'G' };
/** A V passes for a U, and a Y for an I. */
const VOWELS = /[AEVY]/g;

/** Insults, slurs and hate signs, as they read with no vowels. */
const SKELETONS =
  /F[CKQ]|[CKQ]NT|D[CK]K|CCK|PR[CK]K|NGG|NGR|FGG|FGT|KKK|B?TCH|TWT|WNK|WTF|PRN|RTRD|TRD|CHNK|TRNN|JZZ|NZ|WHR|XXX|GGG|HH|MF|BJ/;
/** Those that need the vowels that a code can spell. */
const WORDS = /FAG|KYK|DYK|RAP[EY]|PED|CVM|JEW|GAY|FAT|JAP|PAK|WAP|TAT[AT]|TYT|WANK|CRAP|DVMB|[GC]VCK/;

export function readsRudely(code: string): boolean {
  const letters = code.replace(/\d/g, (digit) => LOOKS_LIKE[digit] ?? digit);
  return code.includes('69') || WORDS.test(letters) || SKELETONS.test(letters.replace(VOWELS, ''));
}

const anyCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that is fit to stand on a classroom's wall. */
export function newCode(length: number = CODE_LENGTH): string {
  for (;;) {
    const code = anyCode(length);
    if (!readsRudely(code)) return code;
  }
}

export type RoomFields = Omit<CreatedEvent, 'type' | 'game' | 'setup'> & { setup: unknown };

export interface FirstPeople {
  names: Names;
  /** An embedding app's ids. */
  users: Record<PersonId, string>;
}

/** A new room's first commit. */
export function creationOf(
  game: Game,
  fields: RoomFields,
  { names, users }: FirstPeople,
  at: number,
): Omit<Creation, 'code' | 'receipt'> {
  const created: CreatedEvent = JSON.parse(JSON.stringify({ type: 'created', game: game.name, ...fields }));
  const notes = Object.keys(users).length > 0 && { notes: { users } };
  const entries = entriesOf([created], at).map((entry) => ({ ...entry, ...notes }));
  const log = new RoomLog(game, { entries, names });
  const context = { ...quietContext(Math.random), now: at, host: fields.host, names };
  const drafts = (game.onCreate?.(log.state.play, context) ?? []) as Draft<UntimedEvent>[];
  const opening = entriesOf(JSON.parse(JSON.stringify(drafts)), at);
  for (const { event, seal } of opening) checkEvent(game, event, seal);
  log.extend(opening);
  return {
    entries: [...entries, ...opening],
    names,
    index: log.indexRow(),
    record: { ended: [], joined: playingIn(game, log.state), left: [] },
  };
}
