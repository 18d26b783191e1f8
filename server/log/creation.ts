import type { Game } from '../../shared/room/define-game.js';
import { checkEvent } from '../../shared/room/event-checks.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import { type Draft, quietContext } from '../../shared/room/referee.js';
import type { CreatedEvent, UntimedEvent } from '../../shared/room/state.js';
import type { Creation } from '../store/store.js';
import { playingIn } from './record-changes.js';
import { entriesOf, RoomLog } from './room-log.js';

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
