import type { Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { deadlineOf } from '../../shared/room/decide.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Change } from '../../shared/room/referee.js';
import type { RoomState, UntimedEvent } from '../../shared/room/state.js';
import { statusOfRoom } from '../log/record-changes.js';
import { entriesOf, type RoomLog, stateAfter } from '../log/room-log.js';
import type { Services } from '../services.js';
import { bytesOf } from '../store/storage-quota.js';

const LOG_FULL = refuseFor('forbidden', 'log_full');
/** The rest of a log is kept for the host and the players, so that watchers can't fill it. */
const WATCHERS_SHARE = 0.8;

/** Whether a change ends the room, or lets a game that had stopped run on by itself. */
function leadsToEnd({ game, state }: RoomLog, after: RoomState): boolean {
  if (statusOfRoom(game, state) === 'finished') return false;
  if (statusOfRoom(game, after) === 'finished') return true;
  const isStopped = game.summary(state.play).status === 'playing' && deadlineOf(game, state) === null;
  return isStopped && deadlineOf(game, after) !== null;
}

/** Refuses a change if the room's log is full, or if its sender has stored too much. A room can always be ended. */
export function refuseIfFull(
  log: RoomLog,
  { events }: Change<UntimedEvent>,
  { person, address }: { person: PersonId; address: string },
  now: number,
  { limits, storageQuota }: Services,
): Refusal | null {
  const isMember = log.members.includes(person);
  const used = Math.max(log.seq / limits.maxLogEvents, log.bytes / limits.maxLogBytes);
  const isFull = used >= (isMember ? 1 : WATCHERS_SHARE);
  if (!isFull && !storageQuota.refuse(address)) return null;
  const entries = entriesOf(events, now);
  if (isMember && leadsToEnd(log, stateAfter(log.game, log.state, entries))) return null;
  return isFull ? LOG_FULL : storageQuota.refuse(address, bytesOf(entries));
}
