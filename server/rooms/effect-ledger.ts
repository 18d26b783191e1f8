import type { Game } from '../../shared/room/define-game.js';
import type { PersonId } from '../../shared/room/people.js';
import type { OutcomeReport } from '../../shared/room/referee.js';
import { CORE_KEY, type RoomState } from '../../shared/room/state.js';
import type { Entry, OwedEffect } from '../store/store.js';

/** What a room owes: the effects that its state asks for, and those noted in its log, less all that are confirmed. */
export class EffectLedger {
  private noted: OwedEffect[] = [];
  private readonly confirmed = new Set<string>();

  constructor(private readonly game: Game) {}

  note({ event, notes }: Entry): void {
    if (notes?.effects) this.noted.push(...notes.effects);
    if (event.type !== 'effect_done') return;
    this.confirmed.add(event.key);
    this.noted = this.noted.filter(({ key }) => key !== event.key);
  }

  isConfirmed(key: string): boolean {
    return this.confirmed.has(key);
  }

  /** `state` is the state after `upcoming`, which are entries not yet noted. */
  owed(state: RoomState, upcoming: Entry[] = []): OwedEffect[] {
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

export interface Recipients {
  room: string;
  /** Whether an embedding app wants results. */
  hasApp: boolean;
  userOf(person: PersonId): string | null;
}

/** What is owed if a game ended between these two states: its result to the app, and its outcome to the room that made this one. */
export function effectsOfEnding(
  game: Game,
  before: RoomState,
  after: RoomState,
  { room, hasApp, userOf }: Recipients,
): OwedEffect[] {
  const outcome = (hasApp || after.parent) && game.outcome(after.play);
  if (!outcome) return [];
  const { gameNumber } = game.summary(after.play);
  if (game.outcome(before.play) && game.summary(before.play).gameNumber === gameNumber) return [];
  const effects: OwedEffect[] = [];
  if (after.parent) {
    const message: OutcomeReport = { type: 'outcome', gameNumber, outcome };
    effects.push({ key: `${CORE_KEY}report:${gameNumber}`, type: 'tell_room', room: after.parent, message });
  }
  if (hasApp && outcome.sides.length === 2) {
    const players = outcome.sides.map(({ person, score }) => ({
      person,
      user: person && userOf(person),
      score,
    }));
    const result = { key: `${room}:${gameNumber}`, room, game: game.name, gameNumber, players };
    effects.push({ key: `${CORE_KEY}result:${gameNumber}`, type: 'record_result', result });
  }
  return effects;
}
