import { pathToFileURL } from 'node:url';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Answer } from '../../shared/protocol/answers.js';
import { PICTURE } from '../../shared/protocol/messages.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import type { Game } from '../../shared/room/define-game.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Download } from '../../shared/room/referee.js';
import type { RoomState } from '../../shared/room/state.js';
import { builtPath } from '../base/settings.js';
import type { Room } from '../rooms/room.js';
import type { Services } from '../services.js';

type GameFile = Answer<{ contentType: string; body: Buffer }>;

const SHARED_FOR_MS = 30_000;
const SHARED_BYTES = 8_000_000;
/** Each holds a whole game in memory. */
const GAMES_READ_AT_ONCE = 2;

const MOST_PICTURES_WAITING = 50;

const REPLAY = 'replay.json';
const REPLAY_LENGTH = 1_000_000;

const json = (value: object): GameFile => ({
  ok: true,
  contentType: 'application/json',
  body: Buffer.from(JSON.stringify(value)),
});

const downloadOf = ({ downloads }: Game, file: string): Download<unknown> | undefined =>
  Object.hasOwn(downloads, file) ? downloads[file] : undefined;

function render({ code, log }: Room, state: RoomState, file: string, gathered?: unknown): GameFile {
  const { game, seq, names } = log;
  if (file === '') return json({ room: code, game: game.name, seq, ...game.summary(state.play) });
  if (file === 'state') return json({ room: code, state, names });
  const download = downloadOf(game, file);
  if (!download)
    return refuseFor('not_found', 'no_such_file', {
      files: [...Object.keys(game.downloads), REPLAY, PICTURE.file],
    });
  const text = download.render(state.play, names, gathered);
  if (text === null) return refuseFor('not_found', 'no_file_yet', { file });
  return { ok: true, contentType: download.contentType, body: Buffer.from(text) };
}

/** What the routes give of a room's games. Each file is made once for all who ask, and after the moves. */
export class GameFiles {
  private readonly reading = pLimit(GAMES_READ_AT_ONCE);
  /** One at a time, so that pictures take only one place in the computer players' queue. */
  private readonly drawing = pLimit(1);
  private readonly shared = new LRUCache<string, GameFile, () => Promise<GameFile>>({
    max: 1000,
    maxSize: SHARED_BYTES,
    sizeCalculation: (file) => (file.ok ? file.body.length + 1 : 1),
    ttl: SHARED_FOR_MS,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: make }) => make(),
  });

  constructor(private readonly services: Services) {}

  /** The file '' is the game's summary. With no number it is the latest game. */
  async get(room: Room, file: string, asked?: number, reader: PersonId | null = null): Promise<GameFile> {
    const { code, log } = room;
    const { state, seq } = log;
    const latest = log.game.summary(state.play).gameNumber;
    const gameNumber = asked ?? latest;
    const isLatest = gameNumber === latest;
    if (isLatest && file === '') return render(room, state, file);
    const { gather, isPersonal, contentType = '' } = downloadOf(log.game, file) ?? {};
    if (isPersonal) return { ok: true, contentType, body: Buffer.from(log.fileFor(reader, file) ?? '') };
    const isPicture = file === PICTURE.file;
    const needsLog = !isLatest || file === REPLAY || gather !== undefined;
    const make = async (): Promise<GameFile> => {
      if (file === REPLAY) return this.replay(room, gameNumber, seq);
      let gathered: unknown;
      const visit = ({ play }: RoomState): void => {
        gathered = gather?.(gathered, play);
      };
      const game = needsLog
        ? await log.history.read({ code, latest: seq }, gameNumber, this.services, visit)
        : state;
      await this.services.scheduler.nextStep();
      if (!game) return refuseFor('not_found', 'no_such_game', { gameNumber });
      return isPicture ? this.picture(log.game, game) : render(room, game, file, gathered);
    };
    if (isPicture && this.drawing.pendingCount >= MOST_PICTURES_WAITING)
      return refuseFor('rate_limited', 'too_many_requests');
    // An earlier game changes only with the people in it. Its summary tells the room's `seq`.
    const version = isLatest || file === '' ? seq : log.peopleChangedAt;
    return this.shared.forceFetch(`${code} ${version} ${isLatest ? '' : gameNumber} ${file}`, {
      context: needsLog ? () => this.reading(make) : make,
    });
  }

  private async picture(game: Game, { play }: RoomState): Promise<GameFile> {
    const [module, board] = [
      pathToFileURL(builtPath('server/threads/picture.js')).href,
      game.picture?.(play),
    ];
    const png = await this.drawing(() => this.services.thinkers.think(PICTURE.file, module, board));
    return { ok: true, contentType: 'image/png', body: Buffer.from(png as Uint8Array) };
  }

  /** A game's states, for a client that can't fold it. Of a long game, every second one, or every fourth, and so on. */
  private async replay({ code, log }: Room, gameNumber: number, latest: number): Promise<GameFile> {
    let [states, stride, count] = [[] as string[], 1, 0];
    let length = 0;
    const last = await log.history.read(
      { code, latest },
      gameNumber,
      this.services,
      (state, isGamesOwnChange) => {
        if (!isGamesOwnChange || count++ % stride !== 0) return;
        const text = JSON.stringify(state);
        states.push(text);
        length += text.length;
        if (length <= REPLAY_LENGTH || states.length === 1) return;
        states = states.filter((_, index) => index % 2 === 0);
        [stride, length] = [2 * stride, states.reduce((sum, kept) => sum + kept.length, 0)];
      },
    );
    if (!last) return refuseFor('not_found', 'no_such_game', { gameNumber });
    if ((count - 1) % stride === 0) states.pop();
    const body = Buffer.from(`{"states":[${[...states, JSON.stringify(last)]}]}`);
    return { ok: true, contentType: 'application/json', body };
  }
}
