import { isSameList } from '../../shared/lists.js';
import type { Folded, Sealed } from '../../shared/protocol/messages.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { deadlineOf } from '../../shared/room/decide.js';
import type { Game } from '../../shared/room/define-game.js';
import type { Fold } from '../../shared/room/game.js';
import { HELD_NAMES, type Names, type PersonId } from '../../shared/room/people.js';
import { type Draft, type Seal, sealsIn } from '../../shared/room/referee.js';
import { COMMON_EVENTS } from '../../shared/room/schemas.js';
import {
  CORE_KEY,
  foldEvent,
  membersOf,
  type RoomEvent,
  type RoomState,
  type UntimedEvent,
} from '../../shared/room/state.js';
import { UnopenableRoom } from '../base/errors.js';
import { type Entry, OWING, type OwedEffect, type RoomIndex, type StoredRoom } from '../store/store.js';
import { History } from './history.js';
import { type NameChanges, RoomNames } from './names.js';
import { aidedGameAfter } from './record-changes.js';

const ERASURE: OwedEffect = { key: `${CORE_KEY}erase`, type: 'erase_room' };

/** What a room owes: the effects that its state asks for, and those noted in its log, less all that are confirmed. */
export class Outbox {
  private noted: OwedEffect[] = [];
  private readonly confirmed = new Set<string>();
  /** The rooms that this one has made. */
  readonly made: string[] = [];
  /** Its host has deleted it, and all that is left to do is to erase it and those rooms. */
  isDeleting = false;

  constructor(private readonly game: Game) {}

  note({ event, notes }: Entry): void {
    if (notes?.effects) this.noted.push(...notes.effects);
    if (event.type === 'deletion_begun') this.isDeleting = true;
    if (event.type !== 'effect_done') return;
    if (event.room) this.made.push(event.room);
    this.confirmed.add(event.key);
    this.noted = this.noted.filter(({ key }) => key !== event.key);
  }

  isConfirmed(key: string): boolean {
    return this.confirmed.has(key);
  }

  /** `state` is the state after `upcoming`, which are entries not yet noted. */
  owed(state: RoomState, upcoming: Entry[] = []): OwedEffect[] {
    if (this.isDeleting || upcoming.some(({ event }) => event.type === 'deletion_begun')) return [ERASURE];
    if (!this.game.effects && this.noted.length === 0 && !upcoming.some(({ notes }) => notes?.effects))
      return [];
    const asked = this.game.effects?.(state.play) ?? [];
    for (const { key, type } of asked)
      if (typeof key !== 'string' || key.startsWith(CORE_KEY) || !['create_room', 'tell_room'].includes(type))
        throw new Error(`An effect needs a known type, and a key that doesn't begin with ${CORE_KEY}`);
    const all = [...this.noted, ...upcoming.flatMap(({ notes }) => notes?.effects ?? []), ...asked];
    return all.filter(
      ({ key }) =>
        !this.confirmed.has(key) &&
        !upcoming.some(({ event }) => event.type === 'effect_done' && event.key === key),
    );
  }
}

/** A value that has been written out already. */
export class JsonText<Value> {
  declare readonly value: Value;
  constructor(readonly text: string) {}
}

/** How far back a client can resume with events rather than a snapshot. */
const RESUMABLE_EVENTS = 1000;

/** What some entries are known to lead to, which spares folding them again. */
export interface DryRun {
  state: RoomState;
  members: PersonId[];
}

export function entriesOf(drafts: Draft<UntimedEvent>[], at: number, idempotencyKey?: string): Entry[] {
  return drafts.map(({ seal, ...event }, index) => {
    const entry: Entry = { event: Object.assign(event, { at }) };
    if (seal) entry.seal = seal;
    if (idempotencyKey && index === drafts.length - 1) entry.receipt = idempotencyKey;
    return entry;
  });
}

export function stateAfter(fold: Fold, state: RoomState | null, entries: Entry[]): RoomState {
  const after = entries.reduce((soFar, { event }) => foldEvent(fold, soFar, event), state);
  if (!after) throw new Error("A room's log is never empty");
  return after;
}

/** The name of the game that a log is of. */
export function gameNameIn([first]: Entry[]): string {
  if (first?.event.type !== 'created') throw new Error('The log does not begin with "created"');
  return first.event.game;
}

export function isEventOf(game: Game, type: string): boolean {
  return Object.hasOwn(game.events, type) || COMMON_EVENTS.has(type);
}

const STATUSES = ['waiting', 'playing', 'finished'];

/** Throws for what a game should not have said, which would otherwise look like a failure of the store. */
function indexRowOf(game: Game, state: RoomState, owes: boolean): RoomIndex {
  const { status } = game.summary(state.play);
  const deadline = deadlineOf(game, state);
  if (!STATUSES.includes(status)) throw new Error(`${status} is not a status`);
  if (deadline !== null && !Number.isSafeInteger(Math.ceil(deadline)))
    throw new Error(`${deadline} is not a deadline`);
  return {
    status,
    listed: state.listed,
    played: Boolean(game.isPlayed(state.play)),
    deadline: owes ? OWING : deadline === null ? null : Math.max(OWING + 1, Math.ceil(deadline)),
    updatedAt: state.at,
  };
}

/** What is known to be committed of one room. Nothing gets in here before the store has it. */
export class RoomLog {
  state: RoomState;
  seq = 0;
  /** Roughly what the log takes in the store. */
  bytes = 0;
  readonly allNames = new RoomNames();
  /** The `seq` as of which no name has changed, and nobody has moved to another device. */
  peopleChangedAt = 0;
  /** The host and the players. It is a new array only when they have changed. */
  members: PersonId[] = [];
  /** The number of the latest game that can be nobody's feat. */
  aidedGame = 0;
  /** When the latest game stopped waiting for its players. */
  beganAt = 0;
  private isWaiting = true;
  /** The effects that are not yet confirmed. */
  owed: OwedEffect[] = [];
  readonly history: History;
  readonly outbox: Outbox;
  /** An embedding app's ids of the people who have taken part. */
  readonly users: Record<PersonId, string> = {};
  /** As JSON, which takes less memory, and is how they are sent. */
  private recent: string[] = [];
  private readonly idempotencyKeys = new Map<string, number>();
  private readonly seals = new Map<string, Seal>();

  constructor(
    readonly game: Game,
    { entries, names }: StoredRoom,
  ) {
    this.history = new History(game);
    this.outbox = new Outbox(game);
    this.rename(names);
    this.state = stateAfter(game, null, entries.slice(0, 1));
    this.extend(entries);
  }

  /** The room's row in the store, now or after entries that are about to be written and the state that they lead to. */
  indexRow(state: RoomState = this.state, upcoming: Entry[] = []): RoomIndex {
    return indexRowOf(this.game, state, this.outbox.owed(state, upcoming).length > 0);
  }

  /** Those that anybody may see. */
  get names(): Names {
    return this.allNames.shown;
  }

  get folded(): Folded {
    const { state, members } = this;
    return { state, summary: this.game.summary(state.play), members };
  }

  extend(entries: Entry[], tried?: DryRun): void {
    // Skipping it would give a state that is not the room's.
    for (const { event } of entries)
      if (!isEventOf(this.game, event.type))
        throw new UnopenableRoom(refuseFor('forbidden', 'unknown_event', { type: event.type }));
    // The history wants the state in which each game begins.
    const shortcut = tried && this.history.isOfLatestGame(tried.state) ? tried.state : undefined;
    for (const entry of entries) {
      const { event, seal, notes, receipt: idempotencyKey } = entry;
      this.outbox.note(entry);
      if (notes?.users) Object.assign(this.users, notes.users);
      this.seq += 1;
      const before = this.state;
      this.state = shortcut ?? foldEvent(this.game, before, event);
      const isNewGame = !shortcut && !this.history.isOfLatestGame(this.state);
      if (isNewGame) this.withholdEarlierSeals(before);
      if (isNewGame || this.isWaiting)
        [this.beganAt, this.isWaiting] = [event.at, this.game.summary(this.state.play).status === 'waiting'];
      if (!shortcut || event.type === 'pass_redeemed') this.history.note(this.seq, event, this.state);
      this.aidedGame = aidedGameAfter(this.game, this.aidedGame, event, this.state);
      const text = entry.json ?? JSON.stringify(event);
      this.bytes += text.length + (seal ? JSON.stringify(seal).length : 0);
      this.recent.push(text);
      if (event.type === 'pass_redeemed') this.peopleChangedAt = this.seq;
      if (idempotencyKey) this.idempotencyKeys.set(idempotencyKey, this.seq);
      for (const each of sealsIn(seal))
        if (each.data === null) this.seals.delete(each.key);
        else this.seals.set(each.key, each);
    }
    this.owed = this.outbox.owed(this.state);
    const members = tried?.members ?? membersOf(this.game, this.state);
    if (!isSameList(members, this.members)) this.members = members;
    if (this.recent.length > 1.25 * RESUMABLE_EVENTS) this.recent = this.recent.slice(-RESUMABLE_EVENTS - 1);
  }

  /** Call after `extend`. Gives what everybody is to be told. */
  rename(changes: NameChanges): NameChanges {
    const { seal } = this.allNames;
    const told = this.allNames.change(changes);
    if (Object.keys(told).length > 0) this.peopleChangedAt = this.seq;
    if (this.allNames.seal) this.seals.set(HELD_NAMES, this.allNames.seal);
    else if (seal) this.seals.delete(HELD_NAMES);
    return told;
  }

  /** Null if `since` is past the end, or too far behind. */
  eventsSince(since: number): JsonText<RoomEvent[]> | null {
    const count = this.seq - since;
    if (count < 0 || count > RESUMABLE_EVENTS) return null;
    return new JsonText(`[${this.recent.slice(this.recent.length - count).join()}]`);
  }

  /** When an event happened. Undefined if it is past the end, or too far behind. */
  timeOf(seq: number): number | undefined {
    const text = this.recent[this.recent.length - 1 - (this.seq - seq)];
    return text && JSON.parse(text).at;
  }

  seqOfKey(idempotencyKey: string): number | undefined {
    return this.idempotencyKeys.get(idempotencyKey);
  }

  allSeals(): Seal[] {
    return [...this.seals.values()];
  }

  unseal(key: string): unknown {
    return this.seals.get(key)?.data;
  }

  /** A seal of the latest events as it may be sent now: for nobody, if it has since been replaced or withheld. */
  standingSeal(seal: Seal): Seal {
    return seal.data === null || this.seals.get(seal.key) === seal ? seal : { ...seal, audience: null };
  }

  audiencesOf(person: PersonId | null): string[] {
    const audiences = (person && this.game.audiencesOf?.(this.state.play, person, this.state.host)) || [];
    const { seal } = this.allNames;
    return seal && person === this.state.host ? [...audiences, seal.audience] : audiences;
  }

  /** One of the game's downloads, as this person is sent it. */
  fileFor(person: PersonId | null, file: string): string | null {
    const sealed = this.sealedFor(this.audiencesOf(person));
    return this.game.downloads[file]?.render(this.state.play, this.names, undefined, sealed) ?? null;
  }

  /** Those of `seals` that are for one of these audiences. */
  sealedFor(audiences: string[], seals: Iterable<Seal> = this.seals.values()): Sealed {
    const sealed: Sealed = {};
    if (audiences.length === 0) return sealed;
    for (const { audience, key, data } of seals)
      if (audience !== null && audiences.includes(audience)) sealed[key] = data;
    return sealed;
  }

  /** When a new game moves somebody into an audience, as a rematch moves the seats, they must not get its old secrets. */
  private withholdEarlierSeals(before: RoomState): void {
    const { game, state } = this;
    const joined = membersOf(game, state).flatMap((person) => {
      const earlier = game.audiencesOf?.(before.play, person);
      return game.audiencesOf?.(state.play, person).filter((audience) => !earlier?.includes(audience)) ?? [];
    });
    for (const seal of this.seals.values())
      if (seal.audience !== null && joined.includes(seal.audience))
        this.seals.set(seal.key, { ...seal, audience: null });
  }
}
