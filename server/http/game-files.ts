import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { type ClockReadings, noteClocks } from '../../shared/games/labyrinth/room/clock.js';
import { REFEREES } from '../../shared/games/referees.js';
import { type Answer, refuse } from '../../shared/protocol/answers.js';
import { type RoomState, summaryOf } from '../../shared/room/state.js';
import type { Room } from '../rooms/room.js';
import type { Services } from '../services.js';

type GameFile = Answer<{ contentType: string; body: Buffer }>;

const SHARED_FOR_MS = 30_000;
const SHARED_BYTES = 8_000_000;
/** Each holds a whole game in memory. */
const GAMES_READ_AT_ONCE = 2;

const json = (value: object): GameFile => ({
  ok: true,
  contentType: 'application/json',
  body: Buffer.from(JSON.stringify(value)),
});

const noSuchGame = (gameNumber?: number): GameFile =>
  refuse('not_found', `This room has no game ${gameNumber}.`);

function render({ code, log }: Room, state: RoomState, file: string): GameFile {
  if (file === '') return json({ room: code, game: state.game, seq: log.seq, ...summaryOf(state) });
  if (file === 'state') return json({ room: code, state, names: log.names });
  const { downloads } = REFEREES[state.game];
  const download = Object.hasOwn(downloads, file) ? downloads[file] : undefined;
  if (!download) return refuse('not_found', `This room offers ${Object.keys(downloads).join(', ')}.`);
  const text = download.render(state.play, log.names);
  if (text === null) return refuse('not_found', `There is no ${file} yet.`);
  return { ok: true, contentType: download.contentType, body: Buffer.from(text) };
}

/** What the routes give of a room's games. Each file is made once for all who ask, and after the moves. */
export class GameFiles {
  private readonly reading = pLimit(GAMES_READ_AT_ONCE);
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
  async get(room: Room, file: string, gameNumber?: number): Promise<GameFile> {
    const { code, log } = room;
    const { state, seq } = log;
    const isLatest = gameNumber === undefined || gameNumber === summaryOf(state).gameNumber;
    if (isLatest && file === '') return render(room, state, file);
    const isClocks = file === 'clocks' && state.game === 'labyrinth';
    const make = async (): Promise<GameFile> => {
      if (isClocks) return this.clocksOf(room, gameNumber ?? summaryOf(state).gameNumber);
      const game = isLatest ? state : await log.history.read(code, gameNumber, this.services);
      await this.services.slicer.nextStep();
      return game ? render(room, game, file) : noSuchGame(gameNumber);
    };
    // An earlier game changes only with the people in it. Its summary tells the room's `seq`.
    const version = isLatest || file === '' ? seq : log.peopleChangedAt;
    return this.shared.forceFetch(`${code} ${version} ${isLatest ? '' : gameNumber} ${file}`, {
      context: isLatest && !isClocks ? make : () => this.reading(make),
    });
  }

  /** A state holds only the present clocks, so those of each move come from the game's events. */
  private async clocksOf({ code, log }: Room, gameNumber: number): Promise<GameFile> {
    let clocks: ClockReadings = [];
    const game = await log.history.read(code, gameNumber, this.services, (state) => {
      if (state.game === 'labyrinth') clocks = noteClocks(clocks, state.play);
    });
    return game ? json({ clocks }) : noSuchGame(gameNumber);
  }
}
