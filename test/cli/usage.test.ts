import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli.js';

describe('usage', () => {
  it.each([
    '--help',
    'duel --help',
    'labyrinth --help',
    'analyze --help',
    'join --help',
    'bot --help',
    'starter --help',
    'arena --help',
    'replay --help',
    'compare --help',
    'check duel --help',
  ])('%s gives examples', async (line) => {
    const { code, stdout } = await runCli(line.split(' '));
    expect(code).toBe(0);
    expect(stdout).toContain('Examples:\n  duelhall ');
  });

  it.each([
    ['duel --statistics', 'unknown option'],
    ['duel a b', 'too many arguments'],
    ['labyrinth --seed soon', 'Expected a whole number'],
    ['labyrinth --level wizard', 'Allowed choices are random'],
    ['analyze', 'missing required argument'],
    ['analyze cloister --turn green', 'Allowed choices are red, blue'],
    ['analyze cloister --time-ms 0', 'Expected a whole number'],
    ['join', 'missing required argument'],
    ['join link --token short', 'Expected 16 to 128 characters'],
    ['arena level:easy', 'two entrants or more'],
    ['arena --resume week1 --seed 1', 'cannot be used with'],
    ['check duel', 'either a command line or --class'],
    ['bot link --level wizard', 'Allowed choices are random'],
  ])('%s exits 2', async (line, message) => {
    expect(await runCli(line.split(' '))).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
