import { expect, test } from 'vitest';
import { accept, defineGame, z } from '../../../shared/room/index.js';
import { GUEST, HOST } from '../../support/table.js';

const COUNTER = {
  name: 'counter',
  commands: { add: { amount: z.int() } },
  events: { added: { amount: z.int() } },
  begin: ({ host }) => ({ totals: { [host]: 0 }, last: host }),
  apply: (state) => state,
  decide: (_state, { amount }) => accept({ type: 'added', amount }),
};

test.each([
  [{ name: 'Tic Tac' }, 'its name must be'],
  [{ commands: { rename: {} } }, "rename is reserved, and can't be one of its commands"],
  [{ events: { delayed: {} } }, "delayed is reserved, and can't be one of its events"],
  [{ seats: 2, commands: { sit: {} } }, 'sit is reserved'],
  [{ commands: { add: { id: z.int() } } }, "commands.add can't have the reserved field id"],
  [{ events: { added: { at: z.int() } } }, "events.added can't have the reserved field at"],
  [{ commands: { add: { amount: Number } } }, 'commands.add.amount must be a schema'],
  [{ outcom: () => null }, 'outcom is no part of a definition'],
  [{ apply: undefined }, 'it needs apply'],
  [{ view: 'view.js' }, "view must be like new URL('file', import.meta.url)"],
  [{ deadline: () => 1 }, 'a deadline needs onDeadline'],
  [{ seats: 1.5 }, 'seats must be a number from 1'],
])('a definition with %j is refused, with the cause', (change, cause) =>
  expect(() => defineGame({ ...COUNTER, ...change })).toThrow(cause),
);

test('by default a person is replaced wherever they stand, and a state is frozen', () => {
  const game = defineGame(COUNTER);
  const state = game.begin({ host: HOST }, 0);
  expect(game.replacePerson(state, HOST, GUEST)).toEqual({ totals: { [GUEST]: 0 }, last: GUEST });
  expect(() => state.totals[HOST]++).toThrow('read only');
});
