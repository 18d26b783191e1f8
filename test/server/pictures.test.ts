import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import eights from '../../examples/eights/game.js';
import { openHall } from '../support/hall.js';
import { seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

async function pictureAt(url: string) {
  const response = await fetch(url);
  expect(response.headers.get('content-type')).toBe('image/png');
  const { width, height, data } = PNG.sync.read(Buffer.from(await response.arrayBuffer()));
  const colourAt = (x: number, y: number) =>
    data.toString('hex', 4 * (y * width + x), 4 * (y * width + x) + 3);
  return { width, height, data, colourAt };
}

const unfurled = async (link: string) =>
  /property="og:image" content="([^"]*)"/.exec(await (await fetch(link)).text())[1];

test("a room's link unfurls with its board, at a new address after each move", async () => {
  const { url } = await startService({ path: '/games' });
  const hall = openHall(url);
  const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'human' }));
  await (await openHall(url).join(room.code)).send({ type: 'sit' });
  const first = await unfurled(`${url}/r/${room.code}`);
  const before = await pictureAt(first);
  await room.send({ type: 'push', ply: 0, lane: 2, tile: '|' });
  const second = await unfurled(`${url}/r/${room.code}`);
  const after = await pictureAt(second);
  expect([after.width, after.height, second === first]).toEqual([1200, 630, false]);
  // Beside the line, in the bottom cell of column 2.
  expect([before.colourAt(425, 549), after.colourAt(425, 549)]).toEqual(['342834', 'd5483c']);
});

test('an earlier game keeps its picture after a rematch', async () => {
  const { url } = await startService();
  const { red, blue, room, push } = await seatTwo(url);
  await push(0, { lane: 2 });
  await red.command(room, 'surrender');
  for (const player of [red, blue]) await player.command(room, 'offer', { offer: 'rematch' });
  const colourIn = async (game) =>
    (await pictureAt(`${url}/api/rooms/${room}/picture.png?game=${game}`)).colourAt(425, 549);
  expect([await colourIn(1), await colourIn(2)]).toEqual(['d5483c', '342834']);
});

test("a club night's picture gives away no name and no plan", async () => {
  const { url } = await startService();
  const hall = openHall(url);
  const room = await hall.join(await hall.create({ game: 'club', twists: false, naming: 'approved' }));
  const picture = async () => (await pictureAt(`${url}/api/rooms/${room.code}/picture.png`)).data;
  const before = await picture();
  await (await openHall(url).join(room.code)).send({ type: 'enter', name: 'Waiting' });
  await room.send({ type: 'enter', name: 'Ada' });
  await room.send({ type: 'open_deployment' });
  await room.send({
    type: 'deploy',
    ready: false,
    squad: [10, 5, 5].map((energy, lane) => ({ energy, lane })),
  });
  expect((await picture()).equals(before)).toBe(true);
  await room.send({ type: 'reveal' });
  expect((await picture()).equals(before)).toBe(false);
});

test('a game that draws no picture still unfurls, at the public address', async () => {
  const { url } = await startService({ games: [eights], publicUrl: 'https://games.example.org' });
  const code = await openHall(url).create({ game: 'eights' });
  const address = await unfurled(`${url}/r/${code}`);
  expect(address).toBe(`https://games.example.org/api/rooms/${code}/picture.png?seq=1`);
  expect((await pictureAt(address.replace('https://games.example.org', url))).width).toBe(1200);
});
