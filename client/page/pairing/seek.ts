import type { TimeControl } from '../../../shared/table/state.js';
import { Emitter } from '../../link.js';
import { type Seeking, seek } from '../../person.js';
import { hall } from '../connection.js';
import { keptSeek, recall } from '../storage.js';
import { describeFailure, toast } from '../ui/toasts.js';

// A seek ends with its page's connection, so each page hands it on to the tab's next.

/** Longer than a page takes to load. One who comes back later has left, and isn't paired unasked. */
const HANDOVER_MS = 30_000;

/** What a person is waiting for. */
export interface Wish {
  game: string;
  /** The game's, for the tab once an opponent is found. */
  title: string;
  clock: TimeControl | null;
}

interface SeekEvents {
  change: [];
  found: [room: string, title: string];
}

/** This tab's one seek. */
class TabSeek extends Emitter<SeekEvents> {
  wish: Wish | null = null;
  private sent: { wish: Wish; seeking: Seeking; isCancelled?: true } | null = null;
  private hasLeft = false;
  /** When the person was last forgotten, as this page began. Forgetting them again ends their seek. */
  private readonly forgotten = recall('forgotten', 0);

  /** Null cancels. */
  want(wish: Wish | null): void {
    this.wish = wish;
    this.handOver();
    this.send();
    this.emit('change');
  }

  resume(): void {
    const { wish = null, at = 0, forgotten = 0 } = JSON.parse(keptSeek() ?? '{}');
    this.hasLeft = false;
    this.want(Date.now() - at < HANDOVER_MS && forgotten === recall('forgotten', 0) ? wish : null);
  }

  /** A browser may keep a page that is left, connection and all, for its Back button. */
  leave(): void {
    this.hasLeft = true;
    // A page that is left before it has taken the seek up must not drop it.
    if (this.wish) this.handOver();
    this.cancel();
  }

  private cancel(): void {
    if (!this.sent) return;
    this.sent.isCancelled = true;
    this.sent.seeking.cancel();
  }

  private handOver(): void {
    const { wish, forgotten } = this;
    // Where storage is forbidden, the seek lasts as long as this page.
    try {
      if (wish) sessionStorage.setItem('duelhall:seek', JSON.stringify({ wish, at: Date.now(), forgotten }));
      else sessionStorage.removeItem('duelhall:seek');
    } catch {}
  }

  /** Another wish waits for the cancel's answer, which may be a game. */
  private send(): void {
    const { wish, sent } = this;
    if (sent && sent.wish !== wish) this.cancel();
    if (sent || !wish || this.hasLeft) return;
    this.sent = { wish, seeking: seek(hall, { game: wish.game, clock: wish.clock }) };
    const sending = this.sent;
    sending.seeking.found.then(
      (room) => {
        this.sent = null;
        // The server ends the seek of one who has been forgotten on another device.
        if (!room && !sending.isCancelled) return this.want(null);
        if (!room || this.hasLeft) return this.send();
        this.want(null);
        this.emit('found', room, wish.title);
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
