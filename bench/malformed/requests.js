import { range } from '../../dist/shared/lists.js';
import { pick } from '../../dist/shared/random.js';

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '\u001b[2J',
  '__proto__',
  'constructor',
  "'; DROP TABLE rooms; --",
  '%',
  '💥',
];
const ODD_NUMBERS = [-1, -0.5, -1e308, 1e308, -(2 ** 53)];

/** Begins with a character that no code, game, command, side or tile has. */
const wrongText = (random) => `?${pick(ODD_TEXT, random).repeat(pick([1, 1, 3, 500], random))}`;

function structure(random, depth = 3) {
  const part = () =>
    depth > 0 && random() < 0.5 ? structure(random, depth - 1) : pick([null, 1, 'a'], random);
  const parts = range(Math.floor(random() * 4)).map(part);
  return pick(
    [
      [...parts, null],
      Object.fromEntries(parts.map((each) => [pick(ODD_TEXT, random), each])),
      Buffer.from('1'),
    ],
    random,
  );
}

/** For each kind of field, values that it can never have. */
const WRONG = {
  word: (random) => pick([null, true, 7, structure(random), wrongText(random)], random),
  text: (random) => pick([null, false, pick(ODD_NUMBERS, random), structure(random)], random),
  number: (random) => pick([null, true, '1', pick(ODD_NUMBERS, random), structure(random)], random),
  flag: (random) => pick([null, 1, 'true', structure(random)], random),
};
const FREE_TEXT = new Set(['id', 'name', 'secret', 'roster', 'board']);
/** Leaving one of these out is no fault. */
const OPTIONAL = new Set(['since', 'board', 'tickMs', 'watch']);

function kindOf(field, value) {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'flag';
  return FREE_TEXT.has(field) ? 'text' : 'word';
}

/** Requests that the host of these rooms could make now. Nearly all would change something. */
export function soundRequests({ labyrinth, duel, club }) {
  const command = (room, type, fields) => ['room:command', { room, id: type, type, ...fields }];
  return [
    ['room:create', { game: 'labyrinth', opponent: 'human', board: ',,,,,,\n'.repeat(7) }],
    ['room:create', { game: 'duel', roster: 'Ada G 1 0 0', tickMs: 100 }],
    ['room:join', { room: duel, since: 0 }],
    ['room:react', { room: duel, reaction: 'wow' }],
    ['person:name', { name: 'Ada' }],
    ['lobby:watch', { watch: true }],
    command(labyrinth, 'push', { ply: 0, lane: 4, tile: '+' }),
    command(labyrinth, 'offer', { offer: 'draw' }),
    command(labyrinth, 'rename', { name: 'Ada' }),
    command(labyrinth, 'issue_pass', { secret: 'a secret of some length' }),
    command(labyrinth, 'surrender'),
    command(duel, 'set_roster', { roster: 'Ada G 1 0 0' }),
    command(duel, 'set_speed', { tickMs: 5000 }),
    command(duel, 'set_listed', { listed: true }),
    command(duel, 'start'),
    command(club, 'enter', { name: 'Ada' }),
    command(club, 'set_entry', { open: false }),
    ['room:delete', { room: club }],
  ];
}

/** A sound request with one thing wrong: its name, its whole payload, or a field. */
export function spoiled([name, payload], random) {
  const chance = random();
  if (chance < 0.05) return [wrongText(random), payload];
  if (chance < 0.15) return [name, pick([null, 7, true, wrongText(random), [payload]], random)];
  const field = pick(Object.keys(payload), random);
  const isLeftOut = chance < 0.25 && !OPTIONAL.has(field);
  return [
    name,
    { ...payload, [field]: isLeftOut ? undefined : WRONG[kindOf(field, payload[field])](random) },
  ];
}

/** A sound request cut short, which socket.io can't parse. */
export function brokenPacket(request, random) {
  const text = JSON.stringify(request);
  return `2${text.slice(0, 1 + Math.floor(random() * (text.length - 1)))}`;
}

export function brokenPath(room, random) {
  const odd = pick(['%', '%00', '%ff', '%ed%a0%80', '..%2f..', '__proto__', 'x'.repeat(3000)], random);
  const paths = [
    `/r/${odd}`,
    `/api/rooms/${odd}`,
    `/api/rooms/${room}/${odd}`,
    `/api/rooms/${room}?game=${odd}`,
  ];
  return pick([...paths, `/assets/${odd}`, `/socket.io/?EIO=4&transport=polling&sid=${odd}`], random);
}
