import { parentPort } from 'node:worker_threads';
import type { GameName } from '../../shared/games/folds.js';
import { REFEREES } from '../../shared/games/referees.js';
import type { Call, Reply } from './channel.js';

export interface ThinkingJob {
  game: GameName;
  question: unknown;
  effort: number;
}

parentPort?.on('message', ({ id, request: { game, question, effort } }: Call<ThinkingJob>) => {
  const result = REFEREES[game].thinking?.think(question, Math.random, effort);
  parentPort?.postMessage([{ id, result }] satisfies Reply[]);
});
