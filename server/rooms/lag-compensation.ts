import { LAG_ALLOWANCE_MS } from '../../shared/protocol/messages.js';
import { decide, delayFor } from '../../shared/room/decide.js';
import type { Game } from '../../shared/room/define-game.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Context, Decision } from '../../shared/room/referee.js';
import { foldEvent, type RoomState, type UntimedEvent } from '../../shared/room/state.js';
import type { Audience } from '../delivery/audience.js';
import { entriesOf, type RoomLog, stateAfter } from '../log/room-log.js';
import type { Services } from '../services.js';
import type { Entry } from '../store/store.js';

/** Less than this is not worth an event. */
export const LEAST_MS = 50;

/** How a command reached the server. */
export interface Arrival {
  /** By `performance.now()`. */
  at: number;
  /** As the server measured it on that connection. */
  roundTripMs: number;
}

function onTheClock(game: Game, state: RoomState): PersonId | null {
  return game.onTheClock?.(state.play) ?? null;
}

/** Gives back to a player's clock what the network took of their turn, within an allowance, and all that the server took. */
export class LagCompensation {
  private turn: {
    person: PersonId;
    beganAt: number;
    toldAt: number;
    untoldMs: number;
    delayedMs: number;
  } | null = null;

  constructor(
    private readonly log: RoomLog,
    private readonly audience: Audience,
    private readonly services: Services,
  ) {
    this.noteCommit();
    // Others could have told of this turn long before the room was loaded here.
    if (this.turn) this.turn.untoldMs = 0;
  }

  noteCommit(entries: Entry[] = []): void {
    for (const { event } of entries)
      if (this.turn && event.type === 'delayed') this.turn.delayedMs += event.ms;
    const { game, state } = this.log;
    const person = onTheClock(game, state);
    if (person === (this.turn?.person ?? null)) return;
    const untoldMs = this.services.clock.now() - state.at;
    this.turn =
      person === null
        ? null
        : { person, beganAt: state.at, toldAt: performance.now(), untoldMs, delayedMs: 0 };
  }

  get isTiming(): boolean {
    return this.turn !== null;
  }

  /** How long past its time a flag stays up, for a move that may be on its way. */
  get graceMs(): number {
    if (!this.turn) return 0;
    const unknown = this.services.store.peers ? LAG_ALLOWANCE_MS : 0;
    return this.owedMs({
      at: performance.now(),
      roundTripMs: this.audience.roundTripOf(this.turn.person) ?? unknown,
    });
  }

  /** Only a command that ends its sender's turn is given time back, so that nobody collects it twice. */
  decide(
    command: { type: string },
    sender: PersonId,
    context: Context,
    arrival: Arrival,
  ): Decision<UntimedEvent> {
    const { game, state } = this.log;
    const delay = this.turn?.person === sender ? delayFor(game, state, this.owedMs(arrival)) : null;
    if (delay) {
      const decision = decide(
        game,
        foldEvent(game, state, { ...delay, at: context.now }),
        command,
        sender,
        context,
      );
      const events = decision.ok ? [delay, ...decision.events] : [];
      const after = stateAfter(game, state, entriesOf(events, context.now));
      if (decision.ok && onTheClock(game, after) !== sender) return { ...decision, events };
    }
    return decide(game, state, command, sender, context);
  }

  private owedMs({ at, roundTripMs }: Arrival): number {
    const { clock, pauses } = this.services;
    if (!this.turn) return 0;
    const { beganAt, toldAt, untoldMs, delayedMs } = this.turn;
    const arrivedAt = Math.max(at, toldAt);
    const lostMs = untoldMs + pauses.between(toldAt, arrivedAt) + (performance.now() - arrivedAt);
    const givenBackMs = Math.max(delayedMs, clock.lostSince(beganAt));
    const owed = Math.max(0, lostMs - givenBackMs) + Math.min(roundTripMs, LAG_ALLOWANCE_MS);
    const ms = Math.round(Math.min(owed, clock.now() - beganAt));
    return ms < LEAST_MS ? 0 : ms;
  }
}
