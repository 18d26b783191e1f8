import { expect, test } from 'vitest';
import { meetingsIn, sceneAt } from '../../../games/duel/replay.js';
import { readRoster } from '../../../games/duel/roster-file.js';
import { playAll } from '../../../games/duel/rules.js';
import { sampleRoster } from '../../support/samples.js';

const roster = readRoster(sampleRoster('game3')).value;
const rounds = playAll(roster);

test('each meeting is the duel that the very next step shows', () => {
  const meetings = meetingsIn(roster, rounds);
  expect(meetings).toHaveLength(rounds.flat().filter(({ duels }) => duels.length > 0).length);
  for (const { position, challenger, opponent } of meetings)
    expect(sceneAt(roster, rounds, position + 1).clash).toMatchObject({ challenger, opponent });
});

test("the next round's meetings are known before it is played, and no later one's", () => {
  expect(meetingsIn(roster, [])).toEqual([]);
  expect(meetingsIn(roster, rounds.slice(0, 1))).toMatchObject([{ square: [2, 2] }]);
});
