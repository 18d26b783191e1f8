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

function think({ id, request: { game, question, effort, maxMs } }: Call<ThinkingJob>): Reply {
  return { id, result: REFEREES[game].thinking?.think(question, Math.random, effort, maxMs) };
}

parentPort?.on('message', (calls: Call<ThinkingJob>[]) => parentPort?.postMessage(calls.map(think)));
