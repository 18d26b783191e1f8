import type { Act, Block, FoundRooms, Overview } from '../shared/protocol/operator.js';
import { askRoute } from './ask-route.js';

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
