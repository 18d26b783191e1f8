import { deadlineOf } from '../../shared/room/decide.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Attendance } from '../delivery/attendance.js';
import type { RoomLog } from '../log/room-log.js';
import type { Services } from '../services.js';
import { type Outage, REPORT_MS, SILENCE_MS } from '../store/store.js';

/** How long a client may take to reconnect after an outage, or to send a failed move again. */
const RETRY_MS = 5000;
/** By then a server that has failed is known to have. */
const LONGEST_DOUBT_MS = SILENCE_MS + 1.5 * REPORT_MS;

/** The time in which the player whom a room is waiting for could not move, through a fault of the service. */
export class LostTime {
  /** A command that arrived, and that the store failed to take. */
  private unstored: (Outage & { person: PersonId }) | null = null;

  constructor(
    private readonly log: RoomLog,
    private readonly attendance: Attendance,
    private readonly services: Services,
  ) {}

  noteUnstored(person: PersonId, arrivedAt: number): void {
    if (person !== this.awaited) return;
    const now = this.services.clock.now();
    const from = this.unstored?.person === person && this.unstored.to > now ? this.unstored.from : arrivedAt;
    this.unstored = { person, from, to: now + RETRY_MS };
  }

  noteAnswered(person: PersonId): void {
    if (this.unstored?.person === person) this.unstored = null;
  }

  /** Counted from the room's last event, since giving it back is an event too. */
  get ms(): number {
    const { clock, remotePresence } = this.services;
    const [since, now] = [this.log.state.at, clock.now()];
    const { lastOutage } = clock;
    const isAfterOutage = lastOutage && lastOutage.to + RETRY_MS > since;
    if (!isAfterOutage && !this.unstored && remotePresence.failures.length === 0) return 0;
    const person = this.awaited;
    if (!person) return 0;
    const failures: Outage[] = [...remotePresence.failures];
    if (isAfterOutage) failures.push({ from: lastOutage.from, to: lastOutage.to + RETRY_MS });
    const spells = failures.map((each) => ({ ...each, to: this.attendance.cutOffUntil(person, each) ?? 0 }));
    if (this.unstored?.person === person) spells.push(this.unstored);
    return Math.round(
      Math.max(0, ...spells.map(({ from, to }) => Math.min(to, now) - Math.max(from, since))),
    );
  }

  /** Whether the player's time has run out, but their server may have failed without our knowing yet. */
  isInDoubt(now: number): boolean {
    const { accountedUntil } = this.services.remotePresence;
    if (accountedUntil >= now) return false;
    const { game, state } = this.log;
    const [person, deadline] = [this.awaited, deadlineOf(game, state)];
    if (!person || deadline === null || deadline > now || now > deadline + LONGEST_DOUBT_MS) return false;
    const isTouched = this.attendance.cutOffUntil(person, { from: accountedUntil, to: now }) !== null;
    return accountedUntil < deadline && (isTouched || !this.attendance.isConnectedHere(person));
  }

  private get awaited(): PersonId | null {
    const { game, state } = this.log;
    return game.onTheClock?.(state.play) ?? game.toMove?.(state.play) ?? null;
  }
}
