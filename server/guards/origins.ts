import type { IncomingMessage } from 'node:http';
import { UserError } from '../base/errors.js';
import type { Proxies } from './proxies.js';

/** Which other sites' pages may use the service. Programs send no origin, and are always let in. */
export class Origins {
  private readonly allowed: Set<string>;

  constructor(
    allowed: readonly string[],
    private readonly proxies: Proxies,
  ) {
    this.allowed = new Set(allowed.map(originOf));
  }

  isListed(origin: string | undefined): boolean {
    return origin !== undefined && (this.allowed.has(origin) || this.allowed.has('*'));
  }

  permits(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined || this.isListed(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === this.proxies.hostOf(request)?.toLowerCase();
  }
}

function originOf(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//i.test(text) && URL.canParse(text) && !text.includes('*')) return new URL(text).origin;
  throw new UserError(`An allowed origin must look like https://example.org, not ${JSON.stringify(text)}.`);
}
