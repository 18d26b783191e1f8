import type { Answer } from '../protocol/answers.js';
import type { Random } from '../random.js';
import { deadlineOf, decide } from '../room/decide.js';
import type { Game, Seating } from '../room/define-game.js';
import { checkEvent } from '../room/define-game.js';
import type { PersonId } from '../room/people.js';
import { type Context, type Decision, type Draft, quietContext, type Seal } from '../room/referee.js';
import { foldEvent, type RoomEvent, type RoomState } from '../room/state.js';
import { legalMovesOf, type Message, seatsIn, withSealsOf } from './rules.js';
import type { SeatedState } from './state.js';

/** The person in a seat of a local room. */
export const playerIn = (seat: number): PersonId => `player-in-seat-${String(seat).padStart(7, '0')}`;

/** One game with `seats`, played by the server's own rules with no server. Time passes only when a deadline is fired. */
export class LocalRoom {
  /** Each change, with the seals of its events. */
  readonly commits: Draft<RoomEvent>[][] = [];
  context: Context;
  private room!: RoomState;

  /** Throws if the game refuses the request. */
  constructor(
    readonly game: Game & { seating: Seating },
    players: number,
    request: object,
    random: Random,
  ) {
    const host = playerIn(0);
    this.context = { ...quietContext(random), host };
    const { setup } = must(game.setUp(request, host, random, new Map()));
    this.commit([{ type: 'created', game: game.name, host, listed: false, setup } as Message]);
    this.commit((game.onCreate?.(this.state, this.context) ?? []) as Message[]);
    for (let seat = 1; seat < players; seat++) must(this.send(seat, { type: 'sit' }));
    if (players < game.seating.max) must(this.send(0, { type: 'start' }));
  }

  get state(): SeatedState {
    return this.room.play as unknown as SeatedState;
  }

  /** None once the game is over. */
  get seatsToMove(): number[] {
    return this.state.$table.result ? [] : seatsIn(this.state.$table.turn);
  }

  get deadline(): number | null {
    return deadlineOf(this.game, this.room);
  }

  legalMoves(seat: number): Message[] {
    return legalMovesOf(this.game.seating.rules, this.state, seat, this.seals);
  }

  get seals(): Seal[] {
    return this.context.seals();
  }

  /** What would come of a command. Nothing changes. */
  judge(seat: number, command: Message, random = this.context.random): Decision<Message> {
    return decide(this.game, this.room, command, playerIn(seat), { ...this.context, random });
  }

  send(seat: number, command: Message): Decision<Message> {
    const decision = this.judge(seat, command);
    if (decision.ok && decision.events.length === 0)
      throw new Error(`${this.game.name} accepted a command with no event`);
    if (decision.ok) this.commit(decision.events);
    return decision;
  }

  fireDeadline(): void {
    this.context = { ...this.context, now: Math.max(this.context.now, this.deadline ?? 0) };
    this.commit(this.game.onDeadline(this.state, this.context) as Message[]);
  }

  private commit(drafts: Draft<Message>[]): void {
    const events: Draft<RoomEvent>[] = JSON.parse(
      JSON.stringify(drafts.map((draft) => ({ ...draft, at: this.context.now }))),
    );
    for (const { seal, ...event } of events) {
      checkEvent(this.game, event, seal);
      this.room = foldEvent(this.game, this.room ?? null, event as RoomEvent);
    }
    this.commits.push(events);
    this.context = withSealsOf(events, this.context);
  }
}

function must<Value>(answer: Answer<Value>): Value {
  if (!answer.ok) throw new Error(answer.error.message);
  return answer;
}
