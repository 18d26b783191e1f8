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
import { type HandOver, PULSE_MS, type Request, release, type ToWorker } from './messages.js';

const RESTART_MS = 500;
const SLOWEST_RESTART_MS = 30_000;
/** A worker that misses this many pulses has frozen. They are counted, not timed, so that a machine's sleep kills none. */
const MISSED_PULSES = 10;

interface Plan {
  count: number;
  /** What each worker runs. */
  script: string;
  /** Each worker is given these. */
  settings: StoreOptions;
  logger: Logger;
  /** No worker is left, and with the last one the port was given up. */
  onDeserted(): void;
}

/** A worker that has gone needn't be told. */
function post(worker: Worker | undefined, message: ToWorker, socket?: Socket): void {
  if (worker?.isConnected()) worker.send(message, socket, () => socket?.destroy());
  else socket?.destroy();
}

/** Runs several servers on one port, and starts any again that ends. With SQLite it also holds their store. */
export class Primary<Ready> {
  private readonly workers: Worker[] = [];
  private readonly serving = new Set<Worker>();
  private hub: Promise<Hub> | undefined;
  private phase: 'starting' | 'serving' | 'stopping' = 'starting';

  constructor(private readonly plan: Plan) {
    cluster.schedulingPolicy = cluster.SCHED_RR;
    cluster.setupPrimary({ exec: plan.script, args: [], serialization: 'advanced' });
    // A frozen worker would not notice that its primary has gone.
    process.once('exit', () => this.killAll());
  }

  /** Gives what the first worker says when all are ready. */
  async start(): Promise<Ready> {
    try {
      const [first] = await Promise.all(range(this.plan.count).map((number) => this.fork(number)));
      this.phase = 'serving';
      return first as Ready;
    } catch (error) {
      this.killAll();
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

  private killAll(): void {
    for (const worker of this.workers) worker.process.kill('SIGKILL');
  }

  private fork(number: number, restartMs = RESTART_MS): Promise<Ready> {
    const { settings, logger, onDeserted } = this.plan;
    const worker = cluster.fork();
    this.workers[number] = worker;
    let missed = 0;
    const watch = setInterval(() => {
      if (!this.serving.has(worker) || ++missed < MISSED_PULSES) return;
      logger.error(`Worker ${number + 1} has frozen.`);
      worker.process.kill('SIGKILL');
    }, PULSE_MS);
    return new Promise((resolve, reject) => {
      this.serve(worker, {
        settings: () => ({ number, isReplacement: this.phase === 'serving', settings }),
        ready: (ready: Ready): void => {
          this.serving.add(worker);
          resolve(ready);
        },
        pulse: (): void => {
          missed = 0;
        },
        failed: (message: string) => reject(new UserError(message)),
        metrics: async () => new (await import('prom-client')).AggregatorRegistry().clusterMetrics(),
      });
      worker.on('error', reject).once('exit', (code, signal) => {
        clearInterval(watch);
        const ending = `Worker ${number + 1} ended with ${signal ?? `the exit code ${code}`}.`;
        reject(new UserError(ending));
        const waitMs = this.serving.delete(worker) ? RESTART_MS : Math.min(2 * restartMs, SLOWEST_RESTART_MS);
        const isLast = this.phase === 'serving' && this.serving.size === 0;
        // Ctrl-C may reach a worker before it reaches this process, so even the last one's end waits a moment.
        setTimeout(
          () => {
            if (this.phase === 'stopping') return;
            logger.error(`${ending} ${isLast ? 'No worker is left.' : 'It is being started again.'}`);
            if (isLast) onDeserted();
            else
              this.fork(number, waitMs).catch(
                (error) => this.phase === 'stopping' || logger.error(error.message),
              );
          },
          isLast ? RESTART_MS : waitMs,
        );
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
        this.hub ??= openStore(this.plan.settings, 'serving alone').then((store) => Hub.on(store));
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
        post(this.workers[message.worker], message, release(socket as Socket));
    });
  }
}
