import { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import type { CheckedRequest } from '../../shared/protocol/requests.js';
import { normalizeCode } from '../../shared/room/code.js';
import type { Game } from '../../shared/room/define-game.js';
import type { Confirmation } from '../../shared/room/game.js';
import { NO_HOST, type PersonId } from '../../shared/room/people.js';
import type { Consulted, Question } from '../../shared/room/referee.js';
import { StoreError, UnopenableRoom } from '../base/errors.js';
import type { Identity } from '../base/identity.js';
import { creationOf, type FirstPeople, newCode, type RoomFields } from '../log/creation.js';
import { gameNameIn, RoomLog } from '../log/room-log.js';
import type { Services } from '../services.js';
import { reportFailure } from '../services.js';
import { NEWCOMER, rateGame } from '../store/people/ratings.js';
import { Records } from '../store/people/records.js';
import { idempotencyKeyOf, type OwedEffect, readSteps } from '../store/store.js';
import { type Neighbours, Room } from './room.js';

/** A room that nobody has joined or asked for in this long leaves memory. Its stored deadline brings it back. */
const IDLE_MS = 60_000;

export const NO_SUCH_ROOM = refuseFor('not_found', 'no_such_room');

interface Slot {
  loading: Promise<Room | null>;
  room: Room | null;
  usedAt: number;
}

/** All rooms: makes them, loads them on demand, and lets idle ones go. */
export class Rooms implements Neighbours {
  private readonly slots = new Map<string, Slot>();
  private readonly unreadable = new Set<string>();
  private closed = false;

  private readonly gameSchema: z.ZodType;

  constructor(private readonly services: Services) {
    this.gameSchema = z.object({ game: z.enum([...services.games.keys()]) });
  }

  get inMemory(): number {
    return this.slots.size;
  }

  loaded(code: string): Room | null {
    return this.slots.get(code)?.room ?? null;
  }

  allLoaded(): Room[] {
    return [...this.slots.values()].flatMap(({ room }) => room ?? []);
  }

  async create(
    sender: Identity,
    request: CheckedRequest<'room:create'>,
    address: string,
  ): Promise<Answer<{ room: string }>> {
    const named = check(this.gameSchema, request);
    if (!named.ok) return named;
    const game = this.gameNamed(request.game);
    const checked = check(game.requestSchema, request);
    const { person, name, user } = sender;
    if (!checked.ok) return checked;
    const question = game.consults?.(Object(checked.value));
    const consulted = question ? await this.consult(question) : undefined;
    const decision = game.setUp(checked.value, person, Math.random, this.services.games, consulted);
    if (!decision.ok) return decision;
    const room = await this.store(
      game,
      { host: person, listed: request.listed, setup: decision.setup },
      { names: name ? { [person]: name } : {}, users: user ? { [person]: user } : {} },
      request.id === undefined ? null : idempotencyKeyOf(person, request.id),
      address,
    );
    // The room that it rests on hears of it before anybody can enter, so that a deletion there can't miss it.
    const made = consulted?.room && (await this.find(room));
    if (made) for (const effect of made.log.owed) await this.carryOut(effect, made);
    return { ok: true, room };
  }

  async consult(question: Question): Promise<Consulted> {
    if ('ratings' in question) {
      const records = new Records(this.services.store.sql);
      const ratings: Record<PersonId, number> = {};
      for (const person of question.ratings) {
        await this.services.scheduler.nextStep();
        ratings[person] = ((await records.ratings(person, 1, question.game))[0] ?? NEWCOMER).value;
      }
      return { ratings };
    }
    const room = await this.find(question.room);
    await room?.hearOtherServers();
    if (!room || room.isDeleted || room.log.outbox.isDeleting) return {};
    const { game, host } = room.log.state;
    return { room: { code: room.code, game, host, file: room.log.fileFor(host, question.file) } };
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

  private gameNamed(name: string): Game {
    const game = this.services.games.get(name);
    if (!game) throw new UnopenableRoom(refuseFor('forbidden', 'game_not_loaded', { game: name }));
    return game;
  }

  /** Gives the new room's code, or that of the room that was made with this idempotency key before. */
  private async store(
    game: Game,
    fields: RoomFields,
    people: FirstPeople,
    idempotencyKey: string | null,
    address?: string,
  ): Promise<string> {
    const creation = creationOf(game, fields, people, this.services.clock.now());
    const { index } = creation;
    for (;;) {
      const room = await this.services.store.create({
        ...creation,
        code: newCode(),
        receipt: idempotencyKey,
      });
      if (room === null) continue;
      if (address !== undefined) this.services.storageQuota.notePayer(room, address);
      this.services.storageQuota.charge(fields.parent ?? room, creation.entries);
      if (index.deadline !== null && index.deadline < this.services.clock.now() + IDLE_MS) this.wake(room);
      return room;
    }
  }

  async carryOut(effect: OwedEffect, from: Room): Promise<Confirmation | null> {
    const { key } = effect;
    switch (effect.type) {
      case 'record_result': {
        const { onResult } = this.services;
        await onResult?.(structuredClone(effect.result));
        return onResult ? { key } : null;
      }
      case 'erase_room':
        await from.erase();
        return null;
      case 'rate_game':
        await rateGame(this.services.store.sql, { room: from.code, game: from.log.game.name }, effect);
        return { key };
      case 'tell_room': {
        const room = await this.find(effect.room);
        const refusal = room ? await room.hear(from.code, key, effect.message) : NO_SUCH_ROOM;
        return refusal ? { key, refused: refusal.error.reason } : { key };
      }
      case 'create_room': {
        const { request, players } = effect;
        const game = this.gameNamed(request.game);
        const decision =
          game.setUpMatch?.(request, players, Math.random) ??
          refuseFor('bad_request', 'no_matches', { game: game.name });
        if (!decision.ok) return { key, refused: decision.error.reason };
        const ofPlayers = (values: Record<PersonId, string>): Record<PersonId, string> =>
          Object.fromEntries(Object.entries(values).filter(([person]) => players.includes(person)));
        const room = await this.store(
          game,
          {
            host: NO_HOST,
            listed: false,
            setup: decision.setup,
            parent: from.code,
            parentKey: key,
            ...(effect.rated && { rated: true }),
          },
          { names: ofPlayers(from.log.names), users: ofPlayers(from.log.users) },
          idempotencyKeyOf(from.code, key),
        );
        return { key, room };
      }
    }
  }

  private load(code: string): Slot {
    const read = async (): Promise<Room | null> => {
      try {
        const log = await this.readLog(code);
        slot.room = log && new Room(code, log, this.services, this);
        if (slot.room) await (this.closed ? slot.room.close() : this.follow(slot.room));
        return slot.room;
      } finally {
        if (!slot.room) this.slots.delete(code);
      }
    };
    const slot: Slot = { room: null, usedAt: Date.now(), loading: read() };
    this.slots.set(code, slot);
    return slot;
  }

  /** If this fails, the next exchange with the other servers makes up for it. */
  private async follow(room: Room): Promise<void> {
    const length = await this.services.remotePresence
      .follow(room.code, room.log.state.parent ?? null)
      .catch((error) => reportFailure(error, `following ${room.code}`, this.services));
    if (length !== undefined) room.noteLength(length);
  }

  private async readLog(code: string): Promise<RoomLog | null> {
    const { store, scheduler } = this.services;
    let log: RoomLog | undefined;
    for await (const step of readSteps(store, code)) {
      // A short log is a room in play, which waits for nothing.
      if (log || step.more) await scheduler.nextStep();
      if (log) log.extend(step.entries);
      else log = new RoomLog(this.gameNamed(gameNameIn(step.entries)), step);
      if (step.more) continue;
      log.rename(log.allNames.changesTo(step.names));
      return Object.assign(log, { peopleChangedAt: log.seq });
    }
    return null;
  }

  /** Lets idle rooms go, and tells the others who is there. */
  tidy(): Promise<void> {
    return this.services.scheduler.visit(this.slots, ([code, slot]) => {
      const { room } = slot;
      if (!room || this.closed) return;
      if (room.audience.size > 0) slot.usedAt = Date.now();
      if (room.isDeleted || Date.now() - slot.usedAt > IDLE_MS) {
        this.slots.delete(code);
        void room.close();
      } else room.notePresence();
    });
  }

  /** Loads a room so that its deadline fires. One that can't be read is reported once, and stops no other. */
  wake(code: string): void {
    if (this.unreadable.has(code)) return;
    const wakeUp = async (): Promise<void> => {
      const room = await this.find(code);
      const deadline = room?.log.indexRow().deadline ?? Number.POSITIVE_INFINITY;
      if (deadline > this.services.clock.now() + IDLE_MS) await room?.correctIndexRow();
    };
    wakeUp().catch((error) => {
      if (!(error instanceof StoreError)) this.unreadable.add(code);
      reportFailure(error, `loading ${code}`, this.services);
    });
  }
}
