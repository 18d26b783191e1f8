import { parentPort } from 'node:worker_threads';
import type { GameName } from '../../shared/games/folds.js';
import { REFEREES } from '../../shared/games/referees.js';
import type { Call, Reply } from './channel.js';

export interface ThinkingJob {
  game: GameName;
  question: unknown;
  effort: number;
  maxMs: number | undefined;
}

parentPort?.on('message', ({ id, request: { game, question, effort, maxMs } }: Call<ThinkingJob>) => {
  const result = REFEREES[game].thinking?.think(question, Math.random, effort, maxMs);
  parentPort?.postMessage([{ id, result }] satisfies Reply[]);
});
