import type { Socket } from 'node:net';
import { type Call, Calls } from '../base/calls.js';
import { messageOf, StoreError, UserError } from '../base/errors.js';
import type { Siblings } from '../sockets/hand-over.js';
import { openStore, type StoreOptions } from '../store/open-store.js';
import type { Signal, Store } from '../store/store.js';
import { type HandOver, PULSE_MS, type Request, release, type ToWorker } from './messages.js';

/** A worker's line to its primary, and through it to the other workers. Node ends a worker whose primary has gone. */
export class Worker extends Calls<Request> implements Siblings {
  number = 0;
  /** It takes the place of one that ended, while others serve. */
  isReplacement = false;
  onHandOver = (socket: Socket, _request: Buffer): void => void socket.destroy();
  private hear = (_signal: Signal): void => undefined;

  constructor(onStop: () => void) {
    super();
    setInterval(this.ask('primary', 'pulse'), PULSE_MS);
    process.on('message', (message: ToWorker, socket) => {
      if (message.kind === 'stop') onStop();
      else if (message.kind === 'connection' && socket) this.onHandOver(socket as Socket, message.request);
      else if (message.kind === 'news') {
        for (const reply of message.replies) this.settle(reply);
        for (const signal of message.signals) this.hear(signal);
      }
    });
  }

  async settings<Settings>(): Promise<Settings> {
    const { settings, ...place } = await this.ask('primary', 'settings')<{ settings: Settings }>();
    Object.assign(this, place);
    return settings;
  }

  readonly ready: (ready: unknown) => Promise<void> = this.ask('primary', 'ready');
  readonly failed: (message: string) => Promise<void> = this.ask('primary', 'failed');
  readonly metrics: () => Promise<string> = this.ask('primary', 'metrics');

  handOver(worker: number, socket: Socket, request: Buffer): void {
    const message: HandOver = { kind: 'connection', worker, request };
    process.send?.(message, release(socket), undefined, () => socket.destroy());
  }

  /** Each worker reaches PostgreSQL by itself. */
  async openStore(options: StoreOptions): Promise<Store> {
    if (options.databaseUrl) return openStore(options);
    await this.ask('primary', 'openStore')().catch((error) =>
      Promise.reject(new UserError(messageOf(error))),
    );
    return {
      peers: {
        listen: (hear): void => {
          this.hear = hear;
        },
        tell: this.ask('hub', 'tell'),
        follow: this.ask('hub', 'follow'),
        exchange: this.ask('hub', 'exchange'),
      },
      sql: {
        rows: this.ask('sql', 'rows'),
        run: this.ask('sql', 'run'),
        purge: this.ask('sql', 'purge'),
        skipLocked: '',
      },
      append: this.ask('hub', 'append'),
      remove: this.ask('hub', 'remove'),
      due: this.ask('hub', 'due'),
      expire: this.ask('hub', 'expire'),
      create: this.ask('store', 'create'),
      read: this.ask('store', 'read'),
      removeHidden: this.ask('store', 'removeHidden'),
      listed: this.ask('store', 'listed'),
      beat: this.ask('store', 'beat'),
      lastBeat: this.ask('store', 'lastBeat'),
      lengths: this.ask('store', 'lengths'),
      catalogue: this.ask('store', 'catalogue'),
      snapshot: () => Promise.reject(new Error('A backup opens the store by itself')),
      close: async () => undefined,
    };
  }

  protected send(calls: Call<Request>[]): void {
    process.send?.(calls, undefined, undefined, () => undefined);
  }

  private ask(part: Request[0], name: string): <Result>(...values: unknown[]) => Promise<Result> {
    return async <Result>(...values: unknown[]) => {
      const result = await this.call<Result>([part, name, values]).catch((cause) =>
        Promise.reject(new StoreError(messageOf(cause), { cause })),
      );
      if (result instanceof Error) throw result;
      return result;
    };
  }
}
