import { parentPort } from 'node:worker_threads';
import type { Think } from '../../shared/room/referee.js';
import { messageOf } from '../errors.js';
import type { Call, Reply } from './channel.js';

export interface ThinkingJob {
  module: string;
  question: unknown;
  effort: number;
  maxMs: number | undefined;
}

async function answer({
  id,
  request: { module, question, effort, maxMs },
}: Call<ThinkingJob>): Promise<Reply> {
  try {
    const { think }: { think: Think<unknown, unknown> } = await import(module);
    return { id, result: think(question, Math.random, effort, maxMs) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

parentPort?.on('message', async (calls: Call<ThinkingJob>[]) =>
  parentPort?.postMessage(await Promise.all(calls.map(answer))),
);
