import type { Fold } from '../../shared/room/game.js';
import type { PersonId } from '../../shared/room/people.js';
import { COMMON_EVENTS } from '../../shared/room/schemas.js';
import { foldEvent, membersOf, type RoomEvent, type RoomState } from '../../shared/room/state.js';
import type { Scheduler } from '../base/scheduler.js';
import { readSteps, type Store } from '../store/store.js';

/** A room with more games than this keeps every second checkpoint, then every fourth, and so on. */
const MAX_CHECKPOINTS = 512;

interface GameStart {
  gameNumber: number;
  /** Of the event that began it. */
  seq: number;
  /** The state after that event. */
  checkpoint: RoomState | null;
}

type Pass = Extract<RoomEvent, { type: 'pass_redeemed' }>;

/** Where each of a room's games lies in its log, so that reading one costs that game alone. */
export class History {
  private readonly starts: GameStart[] = [];
  private readonly passes: { seq: number; event: Pass }[] = [];
  private stride = 1;

  constructor(private readonly fold: Fold) {}

  isOfLatestGame(state: RoomState): boolean {
    return this.fold.summary(state.play).gameNumber === this.starts.at(-1)?.gameNumber;
  }

  /** Call for each event, with the state after it. */
  note(seq: number, event: RoomEvent, state: RoomState): void {
    if (event.type === 'pass_redeemed') this.passes.push({ seq, event });
    if (this.isOfLatestGame(state)) return;
    const { starts } = this;
    const checkpoint = starts.length % this.stride === 0 ? state : null;
    starts.push({ gameNumber: this.fold.summary(state.play).gameNumber, seq, checkpoint });
    if (starts.length <= MAX_CHECKPOINTS * this.stride) return;
    this.stride *= 2;
    for (const [index, start] of starts.entries()) if (index % this.stride !== 0) start.checkpoint = null;
  }

  /**
   * Folds one game again, and gives the state in which it was left, or stands at event `latest`. `visit` is handed each
   * of its states. Null if there is no such game, or the room is gone.
   */
  async read(
    { code, latest }: { code: string; latest: number },
    gameNumber: number,
    { store, scheduler }: { store: Store; scheduler: Scheduler },
    visit?: (state: RoomState, isGamesOwnChange: boolean) => void,
  ): Promise<RoomState | null> {
    const index = this.starts.findIndex((start) => start.gameNumber === gameNumber);
    const [start, from] = [this.starts[index], this.starts[index - (index % this.stride)]];
    if (!start || !from?.checkpoint) return null;
    const end = (this.starts[index + 1]?.seq ?? latest + 1) - 1;
    let { seq, checkpoint: state } = from;
    if (from === start) visit?.(state, true);
    for await (const { entries, more } of readSteps(store, code, seq, end)) {
      await scheduler.nextStep();
      for (const { event } of entries) {
        state = foldEvent(this.fold, state, event);
        if (++seq >= start.seq) visit?.(state, seq === start.seq || !COMMON_EVENTS.has(event.type));
      }
      if (!more) return this.withPeopleOfToday(state, end + 1);
    }
    return null;
  }

  /** Who somebody is now, after any moves to other devices. */
  personNow(person: PersonId): PersonId {
    return this.passes.reduce((soFar, { event }) => (event.from === soFar ? event.to : soFar), person);
  }

  /** A person's name goes with them to another device, so their earlier games must follow. */
  private withPeopleOfToday(left: RoomState, since: number): RoomState {
    return this.passes
      .filter(({ seq }) => seq >= since)
      .reduce(
        (state, { event }) =>
          !event.swapped && membersOf(this.fold, state).includes(event.to)
            ? state
            : foldEvent(this.fold, state, { ...event, at: state.at }),
        left,
      );
  }
}
