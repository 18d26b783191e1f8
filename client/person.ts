import { isWorthRetrying, RefusedError } from '../shared/protocol/answers.js';
import type {
  Activity,
  Credentials,
  Devices,
  GameInPlay,
  GamesPage,
  Profile,
  Progress,
  RatingPoint,
} from '../shared/protocol/people.js';
import type { Requests } from '../shared/protocol/requests.js';
import type { Hall } from './hall.js';
import { askRoute } from './routes.js';

// Apart from the rest of the library, so that a room's page needn't load it.

export type * from '../shared/protocol/people.js';

const queryFor = (game?: string): string => (game ? `?${new URLSearchParams({ game })}` : '');

/** One person's record and devices. A refusal rejects with a RefusedError, and a lost connection as `fetch` does. */
export class Person {
  /** `url` is the service's address. Inside an app with its own login, no token is needed. */
  constructor(
    private readonly url: string,
    private readonly token?: string | Promise<string>,
  ) {}

  /** Its `rating` is for `game`, by default the Labyrinth. */
  profile(game?: string): Promise<Profile> {
    return this.ask('GET', `me${queryFor(game)}`);
  }

  /** The newest first. `before` is an earlier page's `next`. */
  games(before?: string | null, limit = 30): Promise<GamesPage> {
    return this.ask(
      'GET',
      `me/games?${new URLSearchParams({ limit: String(limit), ...(before && { before }) })}`,
    );
  }

  async playing(): Promise<GameInPlay[]> {
    return (await this.ask<{ games: GameInPlay[] }>('GET', 'me/playing')).games;
  }

  async ratings(game?: string): Promise<RatingPoint[]> {
    return (await this.ask<{ ratings: RatingPoint[] }>('GET', `me/ratings${queryFor(game)}`)).ratings;
  }

  /** Gives all that is kept now, from every device. Safe to repeat. */
  async addProgress(more: Progress): Promise<Progress> {
    return (await this.ask<{ progress: Progress }>('POST', 'me/progress', more)).progress;
  }

  /** How many are seeking and playing. */
  activity(): Promise<Activity> {
    return this.ask('GET', 'pairing');
  }

  /** The name that another device of this person starts with. It changes none in a room. */
  async setName(name: string): Promise<void> {
    await this.ask('POST', 'me/name', { name });
  }

  devices(): Promise<Devices> {
    return this.ask('GET', 'me/devices');
  }

  /** Gives a secret that can't be asked for again, and voids the earlier one. `label` names this device. */
  async newRecovery(label?: string): Promise<string> {
    return (await this.ask<{ secret: string }>('POST', 'me/recovery', { label })).secret;
  }

  async dropRecovery(): Promise<void> {
    await this.ask('DELETE', 'me/recovery');
  }

  /** Gives a new token of the person whose secret it is. The person who asks is left as they were. */
  async recover(secret: string, label?: string): Promise<Credentials> {
    const { token, name } = await this.ask<Credentials>('POST', 'me/devices', { secret, label });
    return { token, name };
  }

  /** Signing out another device also voids the recovery secret. */
  async signOut(device: string): Promise<void> {
    await this.ask('DELETE', `me/devices/${encodeURIComponent(device)}`);
  }

  /** Erases the record, rating, progress, seek and names, and signs out every other device. */
  async forget(): Promise<void> {
    await this.ask('DELETE', 'me');
  }

  private async ask<Value>(method: string, route: string, body?: object): Promise<Value> {
    return askRoute(this.url, await this.token, method, route, body);
  }
}

export interface Seeking {
  /** The game's room, or null once cancelled. Rejects with a RefusedError. */
  found: Promise<string | null>;
  /** If it comes too late, `found` still gives the room. */
  cancel(): void;
}

/** Waits for an opponent, and goes on waiting after a lost connection. A hall has one seek at a time: cancel the last. */
export function seek({ link }: Hall, pool: Requests['pair:seek']): Seeking {
  let cancel = (): void => undefined;
  const found = new Promise<string | null>((resolve, reject) => {
    let isWanted = true;
    const stopAsking = link.on('status', () => void ask());
    function stop(): void {
      isWanted = false;
      stopAsking();
      link.socket.off('pair:found', hear).off('pair:cancelled', hear);
    }
    function hear({ room }: { room?: string }): void {
      stop();
      resolve(room ?? null);
    }
    // Not `link.request`, which would send it again after a cancel.
    function ask(tries = 0): void {
      if (link.status === 'closed') link.untilOnline().catch(reject).finally(stop);
      else if (isWanted)
        link.attempt('pair:seek', pool, (answer) => {
          if (!answer || answer.ok) return;
          const { id } = link.socket;
          if (isWorthRetrying(answer.error.code))
            void link.backOff(tries).then(() => link.socket.id === id && ask(tries + 1));
          else {
            stop();
            reject(new RefusedError(answer.error));
          }
        });
    }
    cancel = (): void => {
      if (isWanted) link.attempt('pair:cancel', {}, (answer) => hear(answer?.ok ? answer : {}));
      isWanted = false;
    };
    link.socket.on('pair:found', hear).on('pair:cancelled', hear);
    ask();
  });
  return { found, cancel };
}
