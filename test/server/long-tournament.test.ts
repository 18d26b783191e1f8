import { expect, onTestFinished, test, vi } from 'vitest';
import { pairRoundRobin } from '../../games/tournament/schedules.js';
import { RoomLog } from '../../server/log/room-log.js';
import { openSqliteStore } from '../../server/store/sqlite/sqlite-store.js';
import { range } from '../../shared/lists.js';
import { GAMES } from '../support/events.js';
import { openHall } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { scratchFolder } from '../support/server.js';
import { startService } from '../support/service.js';
import { HOST } from '../support/table.js';
import { openTournament } from '../support/tournament.js';

const referee = GAMES.get('tournament');
const CODE = 'K7QM3X';

/** A round robin of 66 in its last break but one, after 2,112 games. One entrant is always absent. */
function longLog() {
  const table = openTournament({ format: 'round_robin' }, 66);
  table.start();
  table.must(HOST, 'set_paused', { paused: true });
  const lineup = range(66, 1);
  const events = range(64, 1).flatMap((round) => {
    const pairings = pairRoundRobin(lineup, round, new Set(lineup.slice(1)));
    const games = pairings.flatMap(({ walkover }, board) => {
      const game = 33 * (round - 1) + board;
      const room = String(game).padStart(6, 'A');
      const result = ['red', 'blue', 'draw'][game % 3];
      return walkover
        ? []
        : [
            { type: 'effect_done', key: `make:${game}`, room },
            { type: 'reported', game, room, result, reason: 'path' },
          ];
    });
    return [{ type: 'paired', round, pairings }, ...games];
  });
  const entries = [...table.log, ...events].map((event) => ({ event: { ...event, at: Date.now() } }));
  return { entries, names: table.names };
}

const stored = longLog();
const log = new RoomLog(referee, stored);
const { play } = log.state;

test("a round's events read no game of an earlier round", () => {
  const [paired] = referee.onDeadline(play, {});
  let state = referee.confirm(referee.apply(play, { ...paired, at: 0 }), { key: 'make:2112', room: 'FIRST' });
  const joining = vi.spyOn(Array.prototype, 'concat');
  onTestFinished(() => joining.mockRestore());
  for (const { key } of referee.effects(state)) state = referee.confirm(state, { key, room: key });
  const outcome = { reason: 'path', sides: [{ score: 1 }, { score: 0 }] };
  const [reported] = referee.hear(state, { type: 'outcome', key: 'make:2112', outcome }, 'FIRST');
  state = referee.apply(state, { ...reported, at: 0 });
  const row = new RoomLog(referee, { entries: stored.entries.slice(0, 1), names: {} }).indexRow({
    ...log.state,
    play: state,
  });
  const joins = joining.mock.contexts.filter(({ length }) => length === play.games.length).length;
  expect([joins, row.deadline, state.games[2112].result]).toEqual([0, null, 'red']);
});

test('a game that is still to be stopped stays owed when the next round is paired', () => {
  const table = openTournament({ format: 'round_robin' }, 4);
  table.start();
  table.fireDeadline();
  for (const game of [0, 1]) table.append([{ type: 'ruled', game, result: 'draw' }]);
  table.fireDeadline();
  table.append([{ type: 'effect_done', key: 'make:0', room: 'LATE' }]);
  expect(table.effects().map(({ key }) => key)).toEqual(['stop:0', 'make:1', 'make:2', 'make:3']);
});

test('earlier games pack into under a quarter of their size, and unpack as they were after a ruling', () => {
  expect(JSON.stringify(referee.pack(play).blocks).length).toBeLessThan(
    JSON.stringify(play.games).length / 4,
  );
  const ruled = referee.apply(play, { type: 'ruled', game: 5, result: 'none', at: 0 });
  expect(referee.unpack(JSON.parse(JSON.stringify(referee.pack(ruled))))).toEqual(ruled);
});

test('the library is sent a packed state and a plain program a whole one, and both get every game', async () => {
  const data = scratchFolder();
  const store = await openSqliteStore(data);
  await store.create({ code: CODE, ...stored, receipt: null, index: log.indexRow() });
  await store.close();
  const { url } = await startService({ data });
  const peer = await connectPeer(url);
  const { snapshot, version } = await peer.ask('room:join', { room: CODE });
  const packed = await peer.ask('room:join', { room: CODE, folds: ['tournament'], version });
  const room = await openHall(url).join(CODE, 'tournament');
  expect(packed.snapshot.play.games).toHaveLength(64);
  expect([snapshot.play, room.state.play]).toEqual([play, play]);
});
