import type { Messages, WallBoards, WallNews } from '../../shared/protocol/messages.js';
import type { RoomLog } from '../log/room-log.js';

/** So that one message holds no more of them than a page can show. */
const MOST_REACTIONS = 8;

/** Loads a room if need be, and keeps it in memory, where it hears of other servers' moves. */
export type FindLog = (code: string) => Promise<RoomLog | undefined>;

/** What one room's audience is shown of other rooms, and all else that it is to be told with the next message. */
export class Wall {
  /** As of the last news. */
  boards: WallBoards = {};
  private held: WallNews = {};

  constructor(
    private readonly log: RoomLog,
    private readonly find: FindLog,
  ) {}

  get codes(): string[] {
    return this.log.game.wall?.(this.log.state.play) ?? [];
  }

  /** There is nothing to show, to take down or to tell. */
  get isIdle(): boolean {
    return this.codes.length + Object.keys(this.boards).length + Object.keys(this.held).length === 0;
  }

  clear(): void {
    this.boards = {};
    this.held = {};
  }

  /** False for a message that can't wait. */
  hold<Name extends keyof Messages>(name: Name, message: Messages[Name]): boolean {
    const { held } = this;
    const { room: _room, ...fields } = message as Messages['room:names' | 'room:presence' | 'room:reaction'];
    if ('names' in fields) held.names = { ...held.names, ...fields.names };
    else if ('watchers' in fields) held.presence = fields;
    else if (name === 'room:reaction')
      held.reactions = [...(held.reactions ?? []), fields].slice(-MOST_REACTIONS);
    else return false;
    return true;
  }

  /** Looks at every board, however often each has moved, and gives all that has changed. */
  async gather(): Promise<WallNews> {
    const { codes, boards: before } = this;
    // A room that can't be read just now stays as it was.
    const logs = await Promise.all(codes.map((code) => this.find(code).catch(() => undefined)));
    const changes: NonNullable<WallNews['boards']> = {};
    for (const code of Object.keys(before)) if (!codes.includes(code)) changes[code] = null;
    const boards: WallBoards = {};
    codes.forEach((code, index) => {
      const log = logs[index];
      if (log && log.seq !== before[code]?.seq) {
        const { play } = log.state;
        const glance = log.game.glance?.(play) ?? { view: play, excitement: 0 };
        changes[code] = { seq: log.seq, ...glance };
      }
      const board = changes[code] ?? before[code];
      if (board) boards[code] = board;
    });
    const news = { ...this.held, ...(Object.keys(changes).length > 0 && { boards: changes }) };
    this.boards = boards;
    this.held = {};
    return news;
  }
}
