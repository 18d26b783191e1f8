import type { TimeControl } from '../../../shared/table/state.js';
import { Emitter } from '../../emitter.js';
import { type Seeking, seek } from '../../person.js';
import { hall } from '../connection.js';
import { keptSeek, recall } from '../storage.js';
import { describeFailure, toast } from '../ui/toasts.js';

// A seek ends with its page's connection, so each page hands it on to the tab's next.

/** Longer than a page takes to load. One who comes back later has left, and isn't paired unasked. */
const HANDOVER_MS = 30_000;

interface SeekEvents {
  change: [];
  found: [room: string];
}

/** This tab's one seek. */
class TabSeek extends Emitter<SeekEvents> {
  /** What the person is waiting for. */
  clock: TimeControl | null = null;
  private sent: { clock: TimeControl; seeking: Seeking; isCancelled?: true } | null = null;
  private hasLeft = false;
  /** When the person was last forgotten, as this page began. Forgetting them again ends their seek. */
  private readonly forgotten = recall('forgotten', 0);

  /** Null cancels. */
  want(clock: TimeControl | null): void {
    this.clock = clock;
    this.handOver();
    this.send();
    this.emit('change');
  }

  resume(): void {
    const { clock = null, at = 0, forgotten = 0 } = JSON.parse(keptSeek() ?? '{}');
    this.hasLeft = false;
    this.want(Date.now() - at < HANDOVER_MS && forgotten === recall('forgotten', 0) ? clock : null);
  }

  /** A browser may keep a page that is left, connection and all, for its Back button. */
  leave(): void {
    this.hasLeft = true;
    this.handOver();
    this.cancel();
  }

  private cancel(): void {
    if (!this.sent) return;
    this.sent.isCancelled = true;
    this.sent.seeking.cancel();
  }

  private handOver(): void {
    const { clock, forgotten } = this;
    // Where storage is forbidden, the seek lasts as long as this page.
    try {
      if (clock)
        sessionStorage.setItem('duelhall:seek', JSON.stringify({ clock, at: Date.now(), forgotten }));
      else sessionStorage.removeItem('duelhall:seek');
    } catch {}
  }

  /** Another clock waits for the cancel's answer, which may be a game. */
  private send(): void {
    const { clock, sent } = this;
    if (sent && sent.clock !== clock) this.cancel();
    if (sent || !clock || this.hasLeft) return;
    this.sent = { clock, seeking: seek(hall, { game: 'labyrinth', clock }) };
    const sending = this.sent;
    sending.seeking.found.then(
      (room) => {
        this.sent = null;
        // The server ends the seek of one who has been forgotten on another device.
        if (!room && !sending.isCancelled) return this.want(null);
        if (!room || this.hasLeft) return this.send();
        this.want(null);
        this.emit('found', room);
      },
      (error) => {
        this.sent = null;
        this.want(null);
        void describeFailure(error).then(toast);
      },
    );
  }
}

export const tabSeek: TabSeek = new TabSeek();

addEventListener('pagehide', () => tabSeek.leave());
addEventListener('pageshow', ({ persisted }) => persisted && tabSeek.resume());
