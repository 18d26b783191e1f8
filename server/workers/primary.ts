import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import { range } from '../../shared/lists.js';
import { type Call, failed, type Reply } from '../base/calls.js';
import { StoreError, UserError } from '../base/errors.js';
import { openStore, type StoreOptions } from '../store/open-store.js';
import type { Signal } from '../store/store.js';
import { type Follower, Hub } from './hub.js';
import type { HandOver, Request, ToWorker } from './messages.js';

const RESTART_MS = 500;

interface Plan {
  count: number;
  /** What each worker runs. */
  script: string;
  /** Each worker is given these. */
  settings: StoreOptions;
  logger: Logger;
}

/** A worker that has gone needn't be told. */
function post(worker: Worker | undefined, message: ToWorker, socket?: Socket): void {
  if (worker?.isConnected()) worker.send(message, socket, () => socket?.destroy());
  else socket?.destroy();
}

/** Runs several servers on one port, and starts any again that ends. With SQLite it also holds their store. */
export class Primary<Ready> {
  private readonly workers: Worker[] = [];
  private hub: Promise<Hub> | undefined;
  private phase: 'starting' | 'serving' | 'stopping' = 'starting';

  constructor(private readonly plan: Plan) {
    cluster.schedulingPolicy = cluster.SCHED_RR;
    cluster.setupPrimary({ exec: plan.script, args: [], serialization: 'advanced' });
  }

  /** Gives what the first worker says when all are ready. */
  async start(): Promise<Ready> {
    try {
      const [first] = await Promise.all(range(this.plan.count).map((number) => this.fork(number)));
      this.phase = 'serving';
      return first as Ready;
    } catch (error) {
      for (const worker of this.workers) worker.process.kill('SIGKILL');
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.phase = 'stopping';
    const running = this.workers.filter((worker) => !worker.isDead());
    for (const worker of running) post(worker, { kind: 'stop' });
    await Promise.allSettled(running.map((worker) => once(worker.process, 'exit')));
    await (await this.hub?.catch(() => undefined))?.store.close();
  }

  private fork(number: number): Promise<Ready> {
    const { settings, logger } = this.plan;
    const worker = cluster.fork();
    this.workers[number] = worker;
    return new Promise((resolve, reject) => {
      this.serve(worker, {
        settings: () => ({ number, settings }),
        ready: (ready: Ready) => resolve(ready),
        failed: (message: string) => reject(new UserError(message)),
        metrics: async () => new (await import('prom-client')).AggregatorRegistry().clusterMetrics(),
      });
      worker.on('error', reject).once('exit', (code, signal) => {
        const ending = `Worker ${number + 1} ended with ${signal ?? `the exit code ${code}`}.`;
        reject(new UserError(ending));
        setTimeout(() => {
          if (this.phase === 'stopping') return;
          logger.error(`${ending} It is being started again.`);
          this.fork(number).catch((error) => this.phase === 'stopping' || logger.error(error.message));
        }, RESTART_MS);
      });
    });
  }

  private serve(worker: Worker, functions: object): void {
    const [replies, signals]: [Reply[], Signal[]] = [[], []];
    // All that one commit settles leaves in one message.
    const flush = (): void =>
      post(worker, { kind: 'news', replies: replies.splice(0), signals: signals.splice(0) });
    const queue = <Item>(list: Item[], item: Item): void => {
      if (replies.length + signals.length === 0) process.nextTick(flush);
      list.push(item);
    };
    let shared: { hub: Hub; follower: Follower };
    const primary = {
      ...functions,
      openStore: async (): Promise<void> => {
        this.hub ??= openStore(this.plan.settings).then((store) => Hub.on(store));
        const hub = await this.hub;
        shared = { hub, follower: hub.add(String(worker.id), (signal) => queue(signals, signal)) };
      },
    };
    const run = async ([part, name, values]: Request): Promise<unknown> => {
      const { hub, follower } = shared ?? {};
      const target = { primary, hub, store: hub?.store, sql: hub?.store.sql }[part];
      return Reflect.apply(
        Reflect.get(target, name),
        target,
        part === 'hub' ? [follower, ...values] : values,
      );
    };
    worker.on('message', (message: Call<Request>[] | HandOver, socket) => {
      if (Array.isArray(message))
        for (const [id, request] of message)
          run(request).then(
            (result) => queue(replies, [id, result]),
            // Any other error is a result, so that the worker doesn't take it for an outage.
            (error) => queue(replies, error instanceof StoreError ? failed(id, error) : [id, error]),
          );
      else if (message.kind === 'connection' && socket)
        post(this.workers[message.worker], message, socket.on('error', () => undefined) as Socket);
    });
  }
}
