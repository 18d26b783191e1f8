import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const projectPath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const SAMPLE_NAMES = ['game1', 'game2', 'game3', 'edges'];
export const samplePath = (name: string) => projectPath(`examples/rosters/${name}.txt`);
export const sampleRoster = (name: string) => readFileSync(samplePath(name), 'utf8');
export const sampleTranscript = (name: string) =>
  readFileSync(projectPath(`test/fixtures/transcripts/${name}.expected`), 'utf8');

/** Red wins here by pushing `|` into lane 7 seven times. */
export const EMPTY_BOARD = ' , , , , , , \n'.repeat(7);
