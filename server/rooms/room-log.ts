import { REFEREES } from '../../shared/games/referees.js';
import type { Sealed } from '../../shared/protocol/messages.js';
import { deadlineOf } from '../../shared/room/decide.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import type { Draft, Seal } from '../../shared/room/referee.js';
import {
  applyEvent,
  membersOf,
  type RoomEvent,
  type RoomState,
  summaryOf,
  type UntimedEvent,
} from '../../shared/room/state.js';
import { JsonText } from '../delivery/frames.js';
import type { Entry, RoomIndex, StoredRoom } from '../store/store.js';
import { History } from './history.js';

/** How far back a client can resume with events rather than a snapshot. */
const RESUMABLE_EVENTS = 1000;

export function entriesOf(drafts: Draft<UntimedEvent>[], at: number, receipt?: string): Entry[] {
  return drafts.map(({ seal, ...event }, index) => {
    const entry: Entry = { event: Object.assign(event, { at }) };
    if (seal) entry.seal = seal;
    if (receipt && index === drafts.length - 1) entry.receipt = receipt;
    return entry;
  });
}

export function stateAfter(state: RoomState | null, entries: Entry[]): RoomState {
  const after = entries.reduce((soFar, { event }) => applyEvent(soFar, event), state);
  if (!after) throw new Error("A room's log is never empty");
  return after;
}

export function indexRowOf(state: RoomState): RoomIndex {
  return {
    status: summaryOf(state).status,
    listed: state.listed,
    played: REFEREES[state.game].isPlayed(state.play),
    deadline: deadlineOf(state),
    updatedAt: state.at,
  };
}

/** What is known to be committed of one room. Nothing gets in here before the store has it. */
export class RoomLog {
  state: RoomState;
  seq = 0;
  /** Roughly what the log takes in the store. */
  bytes = 0;
  names: Names;
  /** The `seq` as of which no name has changed, and nobody has moved to another device. */
  peopleChangedAt = 0;
  /** The host and the players. It is a new array only when they have changed. */
  members: PersonId[] = [];
  readonly history = new History();
  /** As JSON, which takes a tenth of the memory, and is how they are sent. */
  private recent: string[] = [];
  private readonly receipts = new Map<string, number>();
  private readonly seals = new Map<string, Seal>();

  constructor({ entries, names }: StoredRoom) {
    this.names = names;
    this.state = stateAfter(null, entries.slice(0, 1));
    this.extend(entries);
  }

  /** `known` is the state after these entries, if the caller has it. */
  extend(entries: Entry[], known?: RoomState): void {
    // The history wants the state in which each game begins.
    const shortcut = known && this.history.isOfLatestGame(known) ? known : undefined;
    for (const { event, seal, receipt } of entries) {
      this.seq += 1;
      this.state = shortcut ?? applyEvent(this.state, event);
      this.history.note(this.seq, event, this.state);
      const text = JSON.stringify(event);
      this.bytes += text.length + (seal ? JSON.stringify(seal).length : 0);
      this.recent.push(text);
      if (event.type === 'pass_redeemed') this.peopleChangedAt = this.seq;
      if (receipt) this.receipts.set(receipt, this.seq);
      if (seal?.data === null) this.seals.delete(seal.key);
      else if (seal) this.seals.set(seal.key, seal);
    }
    const members = membersOf(this.state);
    if (members.join() !== this.members.join()) this.members = members;
    if (this.recent.length > 1.25 * RESUMABLE_EVENTS) this.recent = this.recent.slice(-RESUMABLE_EVENTS);
  }

  /** Call after `extend`. Null erases a name. */
  rename(changes: Record<PersonId, string | null>): void {
    for (const [person, name] of Object.entries(changes)) {
      if (name === null) delete this.names[person];
      else this.names[person] = name;
      this.peopleChangedAt = this.seq;
    }
  }

  /** Null if `since` is past the end, or too far behind. */
  eventsSince(since: number): JsonText<RoomEvent[]> | null {
    const count = this.seq - since;
    if (count < 0 || count > RESUMABLE_EVENTS) return null;
    return new JsonText(`[${this.recent.slice(this.recent.length - count).join()}]`);
  }

  seqOfReceipt(receipt: string): number | undefined {
    return this.receipts.get(receipt);
  }

  unseal(key: string): unknown {
    return this.seals.get(key)?.data;
  }

  audiencesOf(person: PersonId | null): string[] {
    return (person && REFEREES[this.state.game].audiencesOf?.(this.state.play, person)) || [];
  }

  /** Those of `seals` that are for one of these audiences. */
  sealedFor(audiences: string[], seals: Iterable<Seal> = this.seals.values()): Sealed {
    const sealed: Sealed = {};
    if (audiences.length === 0) return sealed;
    for (const { audience, key, data } of seals)
      if (audience !== null && audiences.includes(audience)) sealed[key] = data;
    return sealed;
  }
}
