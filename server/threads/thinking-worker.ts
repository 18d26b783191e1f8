import { parentPort } from 'node:worker_threads';
import type { Think } from '../../shared/room/referee.js';
import { type Call, failed, type Reply } from '../base/calls.js';

export interface ThinkingJob {
  module: string;
  question: unknown;
  effort: number;
  maxMs: number | undefined;
}

async function answer([id, { module, question, effort, maxMs }]: Call<ThinkingJob>): Promise<Reply> {
  try {
    const { think }: { think: Think<unknown, unknown> } = await import(module);
    return [id, think(question, Math.random, effort, maxMs)];
  } catch (error) {
    return failed(id, error);
  }
}

parentPort?.on('message', async (calls: Call<ThinkingJob>[]) =>
  parentPort?.postMessage(await Promise.all(calls.map(answer))),
);
