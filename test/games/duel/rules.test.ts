import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startingStandings } from '../../../games/duel/dueler.js';
import { readRoster } from '../../../games/duel/roster-file.js';
import { playAll, playTournament, standingsAfter } from '../../../games/duel/rules.js';
import { statisticsOf } from '../../../games/duel/statistics.js';
import { transcriptText } from '../../../games/duel/transcript.js';
import { crowdedRosters } from '../../support/arbitraries.js';
import { SAMPLE_NAMES, sampleRoster, sampleTranscript } from '../../support/samples.js';

const sample = (name) => readRoster(sampleRoster(name)).value;

/** The rules word for word, with no index of who stands where. */
function slowTournament(roster) {
  const duelers = roster.map((dueler) => ({ ...dueler, here: true }));
  const rounds = [];
  while (duelers.some(({ here }) => here)) {
    const round = [];
    for (const [number, mover] of duelers.entries()) {
      if (!mover.here) continue;
      mover.x += { G: 1, S: -1 }[mover.house] ?? 0;
      mover.y += { R: 1, H: -1 }[mover.house] ?? 0;
      mover.here = Math.min(mover.x, mover.y) >= 0 && Math.max(mover.x, mover.y) <= 9;
      const turn = { dueler: number, to: mover.here ? [mover.x, mover.y] : null, duels: [] };
      for (const [other, rival] of duelers.entries()) {
        const meet = mover.here && rival.here && rival.x === mover.x && rival.y === mover.y;
        if (!meet || rival.house === mover.house) continue;
        const lead = mover.energy - rival.energy;
        turn.duels.push([other, ['lost', 'tied', 'won'][Math.sign(lead) + 1]]);
        if (lead === 0) continue;
        Object.assign(mover, { energy: Math.max(lead, 0), here: lead > 0 });
        Object.assign(rival, { energy: Math.max(-lead, 0), here: lead < 0 });
      }
      round.push(turn);
    }
    rounds.push(round);
  }
  return rounds;
}

describe('a tournament', () => {
  it.each(SAMPLE_NAMES)('gives the transcript of %s byte for byte', (name) => {
    expect(transcriptText(sample(name), playAll(sample(name)))).toBe(sampleTranscript(name));
  });

  it('matches the rules played the slow way', () => {
    fc.assert(
      fc.property(crowdedRosters, (roster) => void expect(playAll(roster)).toEqual(slowTournament(roster))),
    );
  });

  it('ends within 10 rounds, and its recorded turns lead to the same standings', () => {
    fc.assert(
      fc.property(crowdedRosters, (roster) => {
        const standings = startingStandings(roster);
        const rounds = Array.from(playTournament(standings), (round) => [...round]);
        expect(rounds.length).toBeLessThanOrEqual(10);
        expect(standingsAfter(roster, rounds)).toEqual(standings);
        expect(standings.filter(({ fate, energy }) => fate === 'on_grid' || energy < 0)).toEqual([]);
      }),
    );
  });

  it('has a transcript so far that begins the whole one', () => {
    const roster = sample('game3');
    const soFar = transcriptText(roster, playAll(roster).slice(0, 4));
    expect(soFar).toMatch(/Beginning round 4\.\n.*Justin moves to \(2, 5\)\.\n$/s);
    expect(sampleTranscript('game3').startsWith(soFar)).toBe(true);
  });
});

describe('statistics', () => {
  it('count duels, ties, the level leaders and each house', () => {
    expect(statisticsOf(sample('edges'), playAll(sample('edges')))).toEqual({
      duels: 6,
      ties: 3,
      mostWins: { wins: 1, duelers: [1, 2, 6] },
      winningHouses: ['G', 'R', 'H', 'S'],
      houses: {
        G: { points: 1, duelsWon: 0, duelsLost: 1, survivorEnergy: 1 },
        R: { points: 1, duelsWon: 2, duelsLost: 1, survivorEnergy: 1 },
        H: { points: 1, duelsWon: 0, duelsLost: 0, survivorEnergy: 0 },
        S: { points: 1, duelsWon: 1, duelsLost: 1, survivorEnergy: 3 },
      },
      survivors: { count: 4, energy: 5 },
    });
  });

  it('name no winner before a point or a duel is won', () => {
    expect(statisticsOf(sample('game1'), [])).toMatchObject({
      winningHouses: [],
      mostWins: { wins: 0, duelers: [] },
    });
  });
});
