import { type Answer, RefusedError } from '../shared/protocol/answers.js';
import type { Act, Block, FoundRooms, Overview } from '../shared/protocol/operator.js';
import { TOKEN_HEADER } from '../shared/protocol/people.js';

/** A connection can die without a word. */
const ANSWER_TIMEOUT_MS = 20_000;

/** Asks a route under /api. A refusal rejects with a RefusedError, and a lost connection as `fetch` does. */
export async function askRoute<Value>(
  service: string,
  token: string | undefined,
  method: string,
  route: string,
  body?: object,
): Promise<Value> {
  const response = await fetch(`${service.replace(/\/$/, '')}/api/${route}`, {
    method,
    headers: {
      Accept: 'application/json',
      ...(token && { [TOKEN_HEADER]: token }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
  });
  const answer = (await response.json()) as Answer;
  if (answer.ok === false) throw new RefusedError(answer.error);
  return answer as Value;
}

export type PlainAct = Exclude<Act['act'], 'block'>;

/** The operator's routes, for their page and their commands. */
export class OperatorClient {
  private readonly secret: string;

  constructor(
    private readonly url: string,
    secret: string,
  ) {
    // No secret has such characters, and no header can carry them. The server then says that it is wrong.
    this.secret = secret.replace(/[^!-~]/g, '?');
  }

  overview(): Promise<Overview> {
    return askRoute(this.url, this.secret, 'GET', 'operator');
  }

  rooms(text: string, onlyListed: boolean, limit: number): Promise<FoundRooms> {
    const query = new URLSearchParams({ q: text, listed: String(onlyListed), limit: String(limit) });
    return askRoute(this.url, this.secret, 'GET', `operator/rooms?${query}`);
  }

  block(target: string, ms: number): Promise<{ block: Block }> {
    return askRoute(this.url, this.secret, 'POST', 'operator/block', { target, ms });
  }

  act(act: PlainAct, target: string): Promise<unknown> {
    return askRoute(this.url, this.secret, 'POST', `operator/${act}`, { target });
  }
}
