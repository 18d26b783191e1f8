import type { Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Services } from '../services.js';
import { Oversight } from '../store/oversight.js';

/** This server's copy of the operator's blocks. People's ids, addresses and rooms' codes never look alike. */
export class Blocks {
  private ends = new Map<string, number>();
  private reading: Promise<unknown> = Promise.resolve();
  onNewBlock: (() => void) | undefined;

  constructor(private readonly services: Services) {}

  /** When the block on it ends, if there is one. */
  on(target: string | null): number | undefined {
    const until = target === null ? undefined : this.ends.get(target);
    return until !== undefined && until > this.services.clock.now() ? until : undefined;
  }

  refuse({ address, person }: { address: string; person: PersonId | null }): Refusal | null {
    const until = this.on(address) ?? this.on(person);
    return until === undefined ? null : refuseFor('forbidden', 'blocked', { until });
  }

  /** Call each second. It asks the store, since a signal between servers can be lost. */
  refresh(): Promise<void> {
    // In turn, or an older reading could replace a newer.
    const read = this.reading.then(async () => {
      const blocks = await new Oversight(this.services.store.sql).blocks(this.services.clock.now());
      const hasNew = blocks.some(({ target, until }) => this.ends.get(target) !== until);
      this.ends = new Map(blocks.map(({ target, until }) => [target, until]));
      if (hasNew) this.onNewBlock?.();
    });
    this.reading = read.catch(() => undefined);
    return read;
  }
}
