import { expect, test } from 'vitest';
import { newSecret } from '../../client/index.js';
import { houseStandings, planKey } from '../../games/protocol.js';
import { range } from '../../shared/lists.js';
import { folderWith, runCli } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { NEVER_MS } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { spawnServer } from '../support/server.js';

const ENTRANTS = 30;
const TOURNAMENTS = 3;

/** Different for each entrant and each tournament, so that no other plan could pass for it. */
const squadOf = (index, game) => [
  { energy: index + 1, lane: index % 10 },
  { energy: game, lane: (index + game) % 10 },
  { energy: 99 - index - game, lane: (3 * index) % 10 },
];

/** The entrants are spread over the servers, and one who drops out comes back on the next. */
async function playCup(servers) {
  const [server] = servers;
  let arrivals = 0;
  const hostHall = openHall(server.url);
  const code = await hostHall.create({
    game: 'club',
    twists: false,
    energy: 100,
    deployMs: NEVER_MS,
    tickMs: 20,
    tournaments: TOURNAMENTS,
  });
  const host = await hostHall.join(code, 'club');
  const arrive = async (token) => {
    const hall = openHall(servers[arrivals++ % servers.length].url, { token });
    return { token, hall, room: await hall.join(code, 'club') };
  };
  const entrants = [];
  for (const index of range(ENTRANTS)) {
    entrants.push(await arrive(newSecret()));
    await entrants[index].room.send({ type: 'enter', name: `Entrant "${index}", Zoë` });
  }

  const points = { G: 0, R: 0, H: 0, S: 0 };
  for (const game of range(TOURNAMENTS, 1)) {
    await host.send({ type: 'open_deployment' });
    const deploy = (index) =>
      entrants[index].room.send({ type: 'deploy', squad: squadOf(index, game), gameNumber: game });
    await Promise.all(range(12).map(deploy));
    const dropOuts = [game, 10, 25];
    for (const index of dropOuts) entrants[index].hall.close();

    // These are in flight when the server dies.
    const inFlight = Promise.all(range(10, 12).map(deploy));
    if (game === 2) {
      await server.kill();
      await server.start();
    }
    await inFlight;
    for (const index of dropOuts) entrants[index] = await arrive(entrants[index].token);

    const { entrants: entered } = (await host.until(({ play }) => play.ready.length === 22)).play;
    for (const [index, { room }] of entrants.entries()) {
      const housemates = range(22).filter((other) => entered[other].house === entered[index].house);
      const plans = housemates.map((other) => [planKey(host.state.play, other + 1), squadOf(other, game)]);
      await expect.poll(() => room.sealed).toEqual(Object.fromEntries(plans));
    }
    expect(host.sealed).toEqual({});

    await Promise.all(range(8, 22).map(deploy));
    const { play } = await host.until(({ play }) => play.phase === 'finished');
    expect(play.deployed).toHaveLength(4 * 8 * 3);
    for (const index of range(ENTRANTS)) {
      const own = play.deployed
        .filter(({ entrant }) => entrant === index + 1)
        .sort((a, b) => a.member - b.member);
      const played = own.map(({ house, energy, x, y }) => ({ energy, lane: 'GS'.includes(house) ? y : x }));
      expect(played).toEqual(squadOf(index, game));
    }

    const folder = folderWith({ 'roster.txt': await server.text(`/api/rooms/${code}/roster.txt`) });
    const { stdout } = await runCli(['duel', `${folder}/roster.txt`]);
    expect(stdout).toBe(await server.text(`/api/rooms/${code}/transcript`));
    for (const [, house, scored] of stdout.matchAll(/^(\w)\w+: (\d+)$/gm)) points[house] += Number(scored);
  }

  const seq = await host.send({ type: 'finish_cup' });
  for (const { room } of entrants) expect(await room.until(() => room.seq >= seq)).toEqual(host.state);
  expect(
    Object.fromEntries(houseStandings(host.state.play.cup).map((row) => [row.house, row.points])),
  ).toEqual(points);
  const standings = await server.json(`/api/rooms/${code}/standings.json`);
  expect([standings.played, standings.entrants.length]).toEqual([TOURNAMENTS, ENTRANTS]);
}

const TITLE = '30 entrants play a cup through drop-outs and a killed server, and no sealed plan is lost';

test(TITLE, async () => playCup([await spawnServer()]));

describeWithPostgres('on two servers', (postgres) => {
  test(TITLE, async () => {
    const flags = ['--database-url', await postgres.newDatabase()];
    await playCup([await spawnServer({ flags }), await spawnServer({ flags })]);
  });
});
