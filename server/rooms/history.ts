import {
  applyEvent,
  isMemberOf,
  type RoomEvent,
  type RoomState,
  summaryOf,
} from '../../shared/room/state.js';
import type { Services } from '../services.js';
import { readSteps } from '../store/store.js';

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

  isOfLatestGame(state: RoomState): boolean {
    return summaryOf(state).gameNumber === this.starts.at(-1)?.gameNumber;
  }

  /** Call for each event, with the state after it. */
  note(seq: number, event: RoomEvent, state: RoomState): void {
    if (event.type === 'pass_redeemed') this.passes.push({ seq, event });
    if (this.isOfLatestGame(state)) return;
    const { starts } = this;
    const checkpoint = starts.length % this.stride === 0 ? state : null;
    starts.push({ gameNumber: summaryOf(state).gameNumber, seq, checkpoint });
    if (starts.length <= MAX_CHECKPOINTS * this.stride) return;
    this.stride *= 2;
    for (const [index, start] of starts.entries()) if (index % this.stride !== 0) start.checkpoint = null;
  }

  /** A game as it was left, or null if there was none or the room is gone. `visit` sees each of its states. */
  async read(
    code: string,
    gameNumber: number,
    { store, slicer }: Services,
    visit?: (state: RoomState) => void,
  ): Promise<RoomState | null> {
    const index = this.starts.findIndex((start) => start.gameNumber === gameNumber);
    const from = this.starts[index - (index % this.stride)];
    const next = this.starts[index + 1];
    if (!from?.checkpoint) return null;
    let state = from.checkpoint;
    const show = (): void => void (visit && summaryOf(state).gameNumber === gameNumber && visit(state));
    show();
    for await (const { entries, more } of readSteps(store, code, from.seq, next && next.seq - 1)) {
      await slicer.nextStep();
      for (const { event } of entries) {
        state = applyEvent(state, event);
        show();
      }
      if (!more) return next ? this.withPeopleOfToday(state, next.seq) : state;
    }
    return null;
  }

  /** A person's name goes with them to another device, so their earlier games must follow. */
  private withPeopleOfToday(left: RoomState, since: number): RoomState {
    return this.passes
      .filter(({ seq }) => seq >= since)
      .reduce(
        (state, { event }) =>
          isMemberOf(state, event.to) ? state : applyEvent(state, { ...event, at: state.at }),
        left,
      );
  }
}
