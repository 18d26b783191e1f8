import { expect, test } from 'vitest';
import { localUrl, networkUrls } from '../../server/guards/addresses.js';
import { accept, defineGame } from '../../shared/game.js';
import { spreadsheetCsv } from '../../shared/text/fields.js';
import { openHall } from '../support/hall.js';
import { connectPeer, newToken } from '../support/peer.js';
import { startService } from '../support/service.js';

test('each route has its status', async () => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createDuel();
  const statuses = {
    '/': 200,
    '/editor': 200,
    '/watch': 200,
    '/healthz': 200,
    [`/r/${room}`]: 200,
    '/r/AAAAAA': 404,
    '/r/%E0%A4%A': 400,
    '/api/rooms': 200,
    '/api/rooms/AAAAAA': 404,
    '/api/rooms/AAAAAA/transcript': 404,
    [`/api/rooms/${room}/roster.txt`]: 200,
    [`/api/rooms/${room}/board.csv`]: 404,
    [`/api/rooms/${room}/constructor`]: 404,
    [`/api/rooms/${room}/a/b`]: 404,
    [`/api/rooms/${room}?game=0`]: 404,
    [`/api/rooms/${room}?game=2`]: 404,
    [`/api/rooms/${room}?game=x`]: 400,
    [`/api/rooms/${room}?game=1&game=1`]: 400,
  };
  for (const [route, status] of Object.entries(statuses)) {
    const response = await service.get(route);
    expect([route, response.status]).toEqual([route, status]);
    expect(response.headers.get('content-security-policy'), route).toContain("default-src 'self'");
  }
  expect(service.logged).toEqual([]);
});

test('a preview names the game and its host as text, and takes no seat', async () => {
  const service = await startService();
  const host = await connectPeer(service.url, {
    token: newToken(),
    name: '"><img src=x onerror=a()>\x1b[2J',
  });
  const room = await host.createLabyrinth();
  const page = await service.text(`/r/${room}`);
  expect(page).toContain(
    '<meta property="og:title" content="The Labyrinth, hosted by &#34;&#62;&#60;img src=x onerror=a()&#62; [2J">',
  );
  expect(page).not.toContain('<img');
  expect(page).not.toContain('\x1b');
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ seq: 1, status: 'waiting' });
});

test('on loopback the page is given no address to share', async () => {
  const service = await startService();
  expect(await service.text('/')).toContain('<meta name="share-url" content="">');
});

test('mounted under a path, the page and the sockets work there and share the public URL', async () => {
  const service = await startService({ path: '/games', publicUrl: 'https://example.org/games' });
  const room = await openHall(service.url).create({ game: 'labyrinth', opponent: 'human' });
  for (const route of ['', '/', `/r/${room}`, `/r/${room}/`]) {
    const response = await service.get(route);
    const page = await response.text();
    expect(new URL(/<base href="(.*?)"/.exec(page)[1], response.url).pathname).toBe('/games/');
    expect(page).toContain('<meta name="share-url" content="https://example.org/games">');
  }
});

test('network addresses leave out what others cannot reach, and put virtual adapters last', () => {
  const ipv4 = (address: string, internal = false) => ({ family: 'IPv4', address, internal });
  const interfaces = {
    lo: [ipv4('127.0.0.1', true)],
    docker0: [ipv4('198.51.100.1')],
    eth0: [ipv4('169.254.0.9'), { family: 'IPv6', address: '2001:db8::1', internal: false }],
    wlan0: [ipv4('192.0.2.7')],
  };
  const on = (address: string) => networkUrls({ address, port: 3000 }, interfaces);
  expect(on('::')).toEqual(['http://192.0.2.7:3000', 'http://198.51.100.1:3000']);
  expect([on('127.0.0.1'), on('::1'), on('2001:db8::1')]).toEqual([[], [], ['http://[2001:db8::1]:3000']]);
  expect(localUrl({ address: '0.0.0.0', port: 3000 })).toBe('http://localhost:3000');
});

test.each([
  ['', '"Zoë, Jr.",1,1.5,"3ZWJPN"'],
  ['&lang=es-MX', '"Zoë, Jr.",1,1.5,"3ZWJPN"'],
  ['&lang=fr', '"Zoë, Jr.";1;1,5;"3ZWJPN"'],
  ['&lang=de-DE', '"Zoë, Jr.";1;1,5;"3ZWJPN"'],
])('a spreadsheet asked for with "%s" has the row %s', async (query, row) => {
  const table = defineGame({
    name: 'table',
    commands: {},
    events: {},
    begin: () => ({}),
    apply: (state) => state,
    decide: () => accept(),
    downloads: {
      'rows.csv': {
        contentType: 'text/csv',
        render: () => spreadsheetCsv([['Zoë, Jr.', 1, 1.5, { code: '3ZWJPN' }]]),
      },
    },
  });
  const service = await startService({ games: [table] });
  const { room } = await (await connectPeer(service.url)).ask('room:create', { game: 'table' });
  expect(await service.text(`/api/rooms/${room}/rows.csv?game=1${query}`)).toBe(`${row}\r\n`);
});
