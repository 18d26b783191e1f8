import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { CheckedRequest } from '../../shared/protocol/requests.js';
import { normalizeCode } from '../../shared/room/code.js';
import { UnopenableRoom } from '../base/errors.js';
import { digest, type Identity } from '../base/identity.js';
import { perMinute, type RateLimiter } from '../base/rate-limiter.js';
import type { Password } from '../guards/password.js';
import type { Room } from '../rooms/room.js';
import { NO_SUCH_ROOM, type Rooms } from '../rooms/rooms.js';
import { reportFailure, type Services } from '../services.js';
import { Oversight } from '../store/oversight.js';

const PAIRS_REMEMBERED = 50_000;
/** Twelve bits: a million addresses share each source. */
const SOURCE_LENGTH = 2;

const TOO_MANY_GUESSES = refuseFor('rate_limited', 'too_many_guesses');
const TOO_MANY_ROOMS = refuseFor('rate_limited', 'too_many_rooms');
const SERVER_FULL = refuseFor('unavailable', 'too_many_rooms_in_use');

/** How clients reach rooms: within the limits on making them, and on guessing their codes. */
export class RoomAccess {
  private readonly guesses: RateLimiter;
  private readonly creations: RateLimiter;
  /** Addresses with the codes that they are known to have, the oldest first. */
  private readonly found = new Set<string>();

  constructor(
    private readonly rooms: Rooms,
    private readonly services: Services,
    private readonly rules: { hostPassword: Password | undefined; keepsAddresses: boolean },
  ) {
    const { limits } = services;
    this.guesses = perMinute(limits.maxGuessesPerMinute);
    this.creations = perMinute(limits.maxRoomsPerMinute);
  }

  async create(
    address: string,
    sender: Identity,
    { hostPassword, ...request }: CheckedRequest<'room:create'>,
  ): Promise<Answer<{ room: string }>> {
    const objection = this.refuseHosting(address, hostPassword) ?? this.services.storageQuota.refuse(address);
    if (objection) return objection;
    if (this.rooms.inMemory >= this.services.limits.maxRoomsInMemory) return SERVER_FULL;
    if (!this.creations.spend(address)) return TOO_MANY_ROOMS;
    const answer = await this.rooms.create(sender, request, address);
    if (answer.ok) await this.trace(address, sender, answer.room);
    else this.creations.refund(address);
    return answer;
  }

  /**
   * An address that has guessed too much is refused good codes too, or the refusal would tell them apart.
   * Rooms that it has found already stay open, so one guesser can't lock a class out of its own.
   */
  async find(address: string, typed: string): Promise<Answer<{ room: Room }>> {
    const code = normalizeCode(typed);
    if (code === null) return NO_SUCH_ROOM;
    const isGuess = !this.found.has(`${address} ${code}`);
    if (isGuess && !this.guesses.hasAny(address)) return TOO_MANY_GUESSES;
    const room = await this.rooms.find(code).catch((error) => {
      if (error instanceof UnopenableRoom) return error;
      throw error;
    });
    if (room instanceof UnopenableRoom) return room.refusal;
    // Charged only for a miss, so that a whole school can come back at once after a restart.
    if (!room && isGuess) this.guesses.charge(address);
    if (room && isGuess) this.remember(address, code);
    return room ? { ok: true, room } : NO_SUCH_ROOM;
  }

  /** As `find`, with all that other servers had added to the room when this was called. */
  async findLatest(address: string, typed: string): Promise<Answer<{ room: Room }>> {
    const found = await this.find(address, typed);
    if (found.ok) await found.room.hearOtherServers();
    return found.ok && found.room.isDeleted ? NO_SUCH_ROOM : found;
  }

  private refuseHosting(address: string, password: unknown): Refusal | null {
    const { hostPassword } = this.rules;
    if (!hostPassword) return null;
    if (typeof password !== 'string') return refuseFor('forbidden', 'needs_host_password');
    const verdict = hostPassword.check(address, password);
    if (verdict === 'right') return null;
    return verdict === 'wrong'
      ? refuseFor('forbidden', 'wrong_host_password')
      : refuseFor('rate_limited', verdict);
  }

  /** The room is made by now, so a failure here is none of its maker's. */
  private async trace(address: string, { person }: Identity, code: string): Promise<void> {
    const { store, clock } = this.services;
    this.remember(address, code);
    const source = digest(address).slice(0, SOURCE_LENGTH);
    await new Oversight(store.sql)
      .trace(code, person, source, this.rules.keepsAddresses ? address : null, clock.now())
      .catch((error) => reportFailure(error, `tracing ${code}`, this.services));
  }

  private remember(address: string, code: string): void {
    this.found.add(`${address} ${code}`);
    if (this.found.size > PAIRS_REMEMBERED) this.found.delete(this.found.values().next().value as string);
  }
}
