import type { Answer } from '../shared/protocol/answers.js';
import { TOKEN_HEADER } from '../shared/protocol/people.js';
import { RefusedError } from '../shared/protocol/refused-error.js';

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
