import { REFEREES } from '../../shared/games/referees.js';
import type { Answer } from '../../shared/protocol/answers.js';
import { check } from '../../shared/protocol/answers.js';
import type { CheckedRequest } from '../../shared/protocol/requests.js';
import { normalizeCode } from '../../shared/room/code.js';
import type { CreatedEvent } from '../../shared/room/state.js';
import { StoreError } from '../errors.js';
import type { Sender } from '../people/identity.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import { readSteps, receiptOf } from '../store/store.js';
import { newCode } from './new-code.js';
import { Room } from './room.js';
import { entriesOf, indexRowOf, RoomLog, stateAfter } from './room-log.js';

/** A room that nobody has joined or asked for in this long leaves memory. Its stored deadline brings it back. */
const IDLE_MS = 60_000;

interface Slot {
  loading: Promise<Room | null>;
  room: Room | null;
  usedAt: number;
}

/** All rooms: makes them, loads them on demand, and lets idle ones go. */
export class Rooms {
  private readonly slots = new Map<string, Slot>();
  private readonly unreadable = new Set<string>();
  private closed = false;

  constructor(private readonly services: Services) {}

  get inMemory(): number {
    return this.slots.size;
  }

  loaded(code: string): Room | null {
    return this.slots.get(code)?.room ?? null;
  }

  allLoaded(): Room[] {
    return [...this.slots.values()].flatMap(({ room }) => room ?? []);
  }

  async create(sender: Sender, request: CheckedRequest<'room:create'>): Promise<Answer<{ room: string }>> {
    const { game, listed, id } = request;
    const checked = check(REFEREES[game].requestSchema, request);
    if (!checked.ok) return checked;
    const decision = REFEREES[game].setUp(checked.value, sender.person, Math.random);
    if (!decision.ok) return decision;

    const created = {
      type: 'created',
      game,
      host: sender.person,
      listed,
      setup: decision.setup,
    } as CreatedEvent;
    const entries = entriesOf([created], this.services.clock.now());
    const creation = {
      entries,
      names: sender.name ? { [sender.person]: sender.name } : {},
      index: indexRowOf(stateAfter(null, entries)),
      receipt: id === undefined ? null : receiptOf(sender.person, id),
    };
    for (;;) {
      const room = await this.services.store.create({ ...creation, code: newCode() });
      if (room === null) continue;
      if (creation.index.deadline !== null) this.wake(room);
      return { ok: true, room };
    }
  }

  /** Takes a code as people type it. */
  async find(typed: string): Promise<Room | null> {
    const code = normalizeCode(typed);
    if (code === null) return null;
    const slot = this.slots.get(code) ?? this.load(code);
    slot.usedAt = Date.now();
    const room = await slot.loading;
    return room?.isDeleted ? null : room;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled([...this.slots.values()].map(async ({ loading }) => (await loading)?.close()));
  }

  private load(code: string): Slot {
    const read = async (): Promise<Room | null> => {
      try {
        const log = await this.readLog(code);
        slot.room = log && new Room(code, log, this.services);
        if (this.closed) await slot.room?.close();
        return slot.room;
      } finally {
        if (!slot.room) this.slots.delete(code);
      }
    };
    const slot: Slot = { room: null, usedAt: Date.now(), loading: read() };
    this.slots.set(code, slot);
    return slot;
  }

  private async readLog(code: string): Promise<RoomLog | null> {
    const { store, slicer } = this.services;
    let log: RoomLog | undefined;
    for await (const step of readSteps(store, code)) {
      // A short log is a room in play, which waits for nothing.
      if (log || step.more) await slicer.nextStep();
      if (log) log.extend(step.entries);
      else log = new RoomLog(step);
      if (!step.more) return Object.assign(log, { names: step.names, peopleChangedAt: log.seq });
    }
    return null;
  }

  /** Lets idle rooms go, and tells the others who is there. */
  tidy(): void {
    for (const [code, slot] of this.slots) {
      const { room } = slot;
      if (!room) continue;
      if (room.audience.size > 0) slot.usedAt = Date.now();
      if (room.isDeleted || Date.now() - slot.usedAt > IDLE_MS) {
        this.slots.delete(code);
        void room.close();
      } else room.notePresence();
    }
  }

  /** Loads a room so that its deadline fires. One that can't be read is reported once, and stops no other. */
  wake(code: string): void {
    if (this.unreadable.has(code)) return;
    this.find(code).catch((error) => {
      if (!(error instanceof StoreError)) this.unreadable.add(code);
      reportFailure(error, `loading ${code}`, this.services);
    });
  }
}
