import type { LiveRoom } from 'duelhall/client';
import type { Command, Offer, Seat } from 'duelhall/kit';
import { canSit, GRACE_MS, opponentAwaySince, RefusedError, sideOf, succeeds, turnOf } from 'duelhall/kit';
import { SIDES, type Side } from './board.js';
import { type LabyrinthState, pushCommand } from './room/fold.js';
import type { Move } from './rules.js';

type Room = LiveRoom<'labyrinth'>;

/** One's own seat that the computer is keeping warm, then an open one, then the computer's. */
function freeSides({ state: { play, host }, you }: Room): Side[] {
  const rank = (seat: Seat): number =>
    seat.kind === 'computer' && seat.standsInFor === you ? 0 : seat.kind === 'open' ? 1 : 2;
  return SIDES.filter((side) => canSit(play, side, you, host)).sort(
    (a, b) => rank(play.seats[a]) - rank(play.seats[b]),
  );
}

/** Takes the best free seat, unless seated already. Gives the side now played, or null if none was free. */
export async function sitAnywhere(room: Room, beforeAsking?: () => void): Promise<Side | null> {
  const seatedSide = (): Side | null => sideOf(room.state.play, room.you);
  for (const side of freeSides(room)) {
    if (seatedSide()) break;
    beforeAsking?.();
    // Somebody else may be quicker.
    await succeeds(room.send({ type: 'sit', side }));
  }
  return seatedSide();
}

/** What a seat's player has to decide. `claim` is whether to take the win from a vanished opponent. */
export type Duty = { kind: 'move' | 'claim'; side: Side } | { kind: 'answer'; side: Side; offer: Offer };

export interface Player {
  /** Null to do nothing. `outdated` aborts once the room no longer asks for this duty. */
  decide(duty: Duty, outdated: AbortSignal): Promise<Command<'labyrinth'> | null>;
  onRefusal(refusal: RefusedError): void;
}

/** A grace time runs out without any event, so the room is also looked at this often. */
const LOOK_EVERY_MS = 1000;

function dutyIn(room: Room): Duty | null {
  const { play } = room.state;
  const side = sideOf(play, room.you);
  const turn = turnOf(play);
  if (!side || !turn) return null;
  if (play.offer && play.offer.side !== side) return { kind: 'answer', side, offer: play.offer.offer };
  if (turn === side) return { kind: 'move', side };
  const awaySince = opponentAwaySince(play, side, room.presence.away);
  const hasVanished = room.isLive && awaySince !== undefined && room.now() >= awaySince + GRACE_MS;
  return hasVanished ? { kind: 'claim', side } : null;
}

/** Make it before anything that prints the room's news, so that an outdated question is withdrawn first. */
export class Duties {
  private readonly gameNumber: number;
  private readonly stops: (() => void)[];
  private situation = '';
  private outdated = new AbortController();

  constructor(private readonly room: Room) {
    this.gameNumber = room.state.play.gameNumber;
    const timer = setInterval(this.look, LOOK_EVERY_MS);
    this.stops = [room.on('event', this.look), room.on('change', this.look), () => clearInterval(timer)];
  }

  /** Puts each duty to `player` and sends what they decide, for as long as the present game lasts. */
  async performBy(player: Player): Promise<void> {
    try {
      while (!this.isOver) {
        this.look();
        this.outdated = new AbortController();
        const { signal } = this.outdated;
        const duty = dutyIn(this.room);
        const command = duty && (await player.decide(duty, signal));
        const refusal = command && !signal.aborted ? await this.send(command) : null;
        // After an offer the move is still to be made.
        const isOffer = command?.type === 'offer';
        // Any other stale command crossed with news that is on its way. After any other refusal, ask again.
        if (refusal && (isOffer || refusal.code !== 'stale')) player.onRefusal(refusal);
        else if (!isOffer && !signal.aborted)
          await new Promise((resolve) => signal.addEventListener('abort', resolve));
      }
    } finally {
      for (const stop of this.stops) stop();
    }
  }

  private get isOver(): boolean {
    const { result, gameNumber } = this.room.state.play;
    return result !== null || gameNumber !== this.gameNumber || this.room.endedBy !== null;
  }

  private readonly look = (): void => {
    const { epoch, moves } = this.room.state.play;
    const situation = JSON.stringify([epoch, moves.length, this.isOver, dutyIn(this.room)]);
    if (situation !== this.situation) this.outdated.abort();
    this.situation = situation;
  };

  private async send(command: Command<'labyrinth'>): Promise<RefusedError | null> {
    try {
      await this.room.send(command);
      return null;
    } catch (error) {
      // The library retries `unavailable` by itself, so here it means that we have left.
      if (error instanceof RefusedError && error.code !== 'unavailable') return error;
      throw error;
    }
  }
}

/**
 * Plays one's seat until the present game ends, through any loss of the connection, and gives how it stands then.
 * Like a room's own computer, it grants takebacks, plays on for a win, and waits for ever.
 */
export async function playAsBot(
  room: Room,
  chooseMove: (play: LabyrinthState, side: Side) => Move | Promise<Move>,
): Promise<LabyrinthState> {
  await new Duties(room).performBy({
    async decide(duty): Promise<Command<'labyrinth'> | null> {
      const { play } = room.state;
      if (duty.kind === 'claim') return null;
      if (duty.kind !== 'answer') return pushCommand(play, await chooseMove(play, duty.side));
      return { type: duty.offer === 'takeback' ? 'accept' : 'decline', offer: duty.offer, epoch: play.epoch };
    },
    onRefusal(refusal): void {
      throw refusal;
    },
  });
  if (room.endedBy && !room.state.play.result) throw room.endedBy;
  return room.state.play;
}
