import type { Peers, Report } from './peers.js';
import type { StoreClock } from './store-clock.js';

/** After this long without news, as when this process was frozen, the reports say nothing of the present. */
const STALE_MS = 3000;
const NOBODY: readonly Report[] = [];

/** Who is in each room on the other servers. */
export class RemotePresence {
  private reports = new Map<string, Report[]>();
  private heardAt = 0;

  constructor(
    private readonly peers: Peers | undefined,
    private readonly clock: StoreClock,
  ) {}

  /** Null when it isn't known. */
  reportsOn(room: string): readonly Report[] | null {
    if (!this.peers) return NOBODY;
    return this.clock.now() - this.heardAt > STALE_MS ? null : (this.reports.get(room) ?? NOBODY);
  }

  async exchange(own: Record<string, Report>): Promise<void> {
    const askedAt = this.clock.now();
    const servers = (await this.peers?.exchange(own)) ?? [];
    this.reports = new Map();
    for (const [room, report] of servers.flatMap(Object.entries))
      this.reports.set(room, [...(this.reports.get(room) ?? []), report]);
    this.heardAt = askedAt;
  }
}
