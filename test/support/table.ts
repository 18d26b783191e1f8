import { expect } from 'vitest';
import { seededRandom } from '../../shared/random.js';
import { deadlineOf, decide, delayFor } from '../../shared/room/decide.js';
import { unheld } from '../../shared/room/people.js';
import { sealsIn } from '../../shared/room/referee.js';
import { foldChecked, GAMES, outcomeOf } from './events.js';
import { EMPTY_BOARD } from './samples.js';

export const [HOST, GUEST, OTHER] = ['host', 'guest', 'other'].map((name) => name.padEnd(22, '_'));

/** A room with no server: the pure rules, with the time and the absences in the test's hands. */
export function openTable(request, seed = 1) {
  const referee = GAMES.get(request.game);
  const random = seededRandom(seed);
  const seals = new Map();
  const context = () => ({
    now: table.now,
    host: table.state.host,
    random,
    names: table.names,
    awaySince: (person) => table.away[person] ?? null,
    hasCome: (person) => !(person in table.away),
    unseal: (key) => seals.get(key) ?? undefined,
    seals: () => [...seals].flatMap(([key, data]) => (data === null ? [] : { key, data, audience: null })),
    digest: (secret) => `digest of ${secret}`,
  });

  function append(drafts) {
    for (const { seal, ...untimed } of drafts) {
      const event = { ...untimed, at: table.now };
      for (const { key, data } of sealsIn(seal)) seals.set(key, data);
      table.log.push(event);
      table.state = foldChecked(table.state, [event]);
    }
  }

  const table = {
    now: 0,
    away: {},
    names: {},
    log: [],
    state: null,
    append,
    get play() {
      return table.state.play;
    },
    get deadline() {
      return deadlineOf(referee, table.state, context().awaySince);
    },
    /** Gives "ok" or the refusal's code. */
    send(sender: string, type: string, fields = {}) {
      const decision = decide(referee, table.state, { type, ...fields }, sender, context());
      if (!decision.ok) return outcomeOf(decision);
      append(decision.events);
      for (const [person, name] of Object.entries(decision.names ?? {}))
        table.names[person] = name && name === unheld(name) ? name : undefined;
      return outcomeOf(decision);
    },
    must(sender: string, type: string, fields = {}) {
      expect(table.send(sender, type, fields)).toBe('ok');
    },
    /** Moves for whoever's turn it is. */
    push(lane: number, tile = '+') {
      const ply = table.play.moves.length;
      table.must(table.play.seats[ply % 2 === 0 ? 'red' : 'blue'].person, 'push', { ply, lane, tile });
    },
    fireDeadline(lateMs = 0) {
      table.now = Math.max(table.now, table.deadline + lateMs);
      append(referee.onDeadline(table.play, context()));
    },
    outage(ms: number) {
      table.now += ms;
      append([delayFor(referee, table.state, ms) ?? []].flat());
    },
  };
  const { setup } = referee.setUp(referee.requestSchema.parse(request), HOST, random, GAMES);
  append([{ type: 'created', game: request.game, host: HOST, listed: false, setup }]);
  return table;
}

export const openLabyrinth = (request = {}, seed = 1) =>
  openTable({ game: 'labyrinth', board: EMPTY_BOARD, opponent: 'human', ...request }, seed);

/** HOST is Red and GUEST is Blue. */
export function openMatch(request = {}) {
  const table = openLabyrinth(request);
  table.must(GUEST, 'sit', { side: 'blue' });
  return table;
}
