import type { Game } from '../../shared/room/define-game.js';
import { CORE_KEY, type RoomState } from '../../shared/room/state.js';
import type { Entry, OwedEffect } from '../store/store.js';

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
