import type { Logger } from 'pino';
import type { Game } from '../shared/room/define-game.js';
import { UserError } from './base/errors.js';
import type { Authenticate } from './base/identity.js';
import { LIMITS, type Limits } from './base/settings.js';
import type { StoreOptions } from './store/open-store.js';
import type { GameResult } from './store/store.js';

export interface DuelhallOptions extends StoreOptions {
  /** The address that links and QR codes carry, when people reach the service through a proxy or a name. */
  publicUrl?: string;
  /** Other sites whose pages may use the service, or `*`. */
  allowOrigin?: string[];
  /** The proxies whose forwarding headers are believed: addresses, ranges or `loopback`, or else a count of hops. */
  trustProxy?: string[];
  /** Opens the operator's page and routes to whoever has it, and gives rooms a Report button. */
  operatorSecret?: string;
  /** Making a room needs this. */
  hostPassword?: string;
  /** `off` shows nobody the list of open rooms. */
  lobby?: 'on' | 'off';
  /** `open` lets anybody read /metrics. By default it needs the operator's secret. */
  metrics?: 'open' | 'closed';
  limits?: Partial<Limits>;
  /** By default, warnings and errors go to standard error. */
  logger?: Logger;
  /** More games, each made by `defineGame`. */
  games?: readonly Game[];
  /** Says who is behind each page, route and handshake. Tokens then count for nothing. */
  authenticate?: Authenticate;
  /** Is told of each finished game of two sides at least once, until it returns without a throw. */
  onResult?(result: GameResult): unknown;
}

export const OPTIONS: Record<keyof DuelhallOptions, 'string' | 'object' | 'function'> = {
  data: 'string',
  databaseUrl: 'string',
  publicUrl: 'string',
  allowOrigin: 'object',
  trustProxy: 'object',
  operatorSecret: 'string',
  hostPassword: 'string',
  lobby: 'string',
  metrics: 'string',
  limits: 'object',
  logger: 'object',
  games: 'object',
  authenticate: 'function',
  onResult: 'function',
};

export const CHOICES = { lobby: ['on', 'off'], metrics: ['open', 'closed'] };

function refuseUnknown(kind: string, given: object, known: object): void {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(known, name));
  if (unknown)
    throw new UserError(`There is no ${kind} ${unknown}. The ${kind}s are ${Object.keys(known).join(', ')}.`);
}

/** A misspelt `authenticate` would otherwise leave the doors open. */
export function checkOptions(options: DuelhallOptions): void {
  refuseUnknown('option', options, OPTIONS);
  refuseUnknown('limit', options.limits ?? {}, LIMITS);
  for (const [name, value] of Object.entries(options)) {
    const type = OPTIONS[name as keyof DuelhallOptions];
    if (value != null && typeof value !== type)
      throw new UserError(`The option ${name} can't be a ${typeof value}.`);
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value = options[name as keyof typeof CHOICES];
    if (value != null && !choices.includes(value))
      throw new UserError(
        `The option ${name} must be ${choices.join(' or ')}, not ${JSON.stringify(value)}.`,
      );
  }
  if (options.operatorSecret && !/^[!-~]{16,}$/.test(options.operatorSecret))
    throw new UserError(
      "The operator's secret must have 16 or more ASCII letters, digits or signs, and no spaces.",
    );
  gamesByName(options.games);
}

export function gamesByName(games: readonly Game[] = []): Map<string, Game> {
  const byName = new Map<string, Game>();
  for (const game of games) {
    if (!game?.eventSchema)
      throw new UserError(`Each game must be made by defineGame, and ${game?.name ?? 'one'} was not.`);
    if (byName.has(game.name)) throw new UserError(`Two games have the name ${game.name}.`);
    byName.set(game.name, game);
  }
  return byName;
}

export function checkPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    throw new UserError(
      `The public URL must look like https://example.org/games, not ${JSON.stringify(text)}.`,
    );
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`;
}
