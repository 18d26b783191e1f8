import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import type { Act, Block, FoundRooms, Overview, RoomReport } from '../../shared/protocol/operator.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { codeIn } from '../../shared/room/code.js';
import { type Names, type PersonId, unheld } from '../../shared/room/people.js';
import { personIdSchema } from '../../shared/room/schemas.js';
import { StoreError } from '../base/errors.js';
import { digest } from '../base/identity.js';
import { networkOf } from '../guards/addresses.js';
import { NO_SUCH_ROOM, type Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { Oversight } from '../store/oversight.js';
import { Records } from '../store/people/records.js';
import { type Search, searchRooms } from './room-search.js';

/** This server's copy of the operator's blocks. People's ids, addresses and rooms' codes never look alike. */
export class Blocks {
  private ends = new Map<string, number>();
  private reading: Promise<unknown> = Promise.resolve();
  onNewBlock: (() => void) | undefined;

  constructor(private readonly services: Services) {}

  /** When the block on it ends, if there is one. */
  on(target: string | null): number | undefined {
    const until = target === null ? undefined : this.ends.get(target);
    return until !== undefined && until > this.services.clock.now() ? until : undefined;
  }

  refuse({ address, person }: { address: string; person: PersonId | null }): Refusal | null {
    const until = this.on(address) ?? this.on(person);
    return until === undefined ? null : refuseFor('forbidden', 'blocked', { until });
  }

  /** Call each second. It asks the store, since a signal between servers can be lost. */
  refresh(): Promise<void> {
    // In turn, or an older reading could replace a newer.
    const read = this.reading.then(async () => {
      const blocks = await new Oversight(this.services.store.sql).blocks(this.services.clock.now());
      const hasNew = blocks.some(({ target, until }) => this.ends.get(target) !== until);
      this.ends = new Map(blocks.map(({ target, until }) => [target, until]));
      if (hasNew) this.onNewBlock?.();
    });
    this.reading = read.catch(() => undefined);
    return read;
  }
}

const UNLISTED_MS = 30 * 24 * 60 * 60_000;

function blockable(text: string): Pick<Block, 'kind' | 'target'> | null {
  if (ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text))
    return { kind: 'address', target: networkOf(text) };
  return personIdSchema.safeParse(text).success ? { kind: 'person', target: text } : null;
}

/** What the holder of the operator's secret can see and do. */
export class Operator {
  private readonly oversight: Oversight;
  private readonly logger: Logger;

  constructor(
    private readonly rooms: Rooms,
    private readonly blocks: Blocks,
    private readonly services: Services,
  ) {
    const { store, logger } = services;
    this.oversight = new Oversight(store.sql);
    // These lines are no warnings, and are wanted at the default level too.
    this.logger = logger.child({}, { level: logger.level === 'silent' ? 'silent' : 'info' });
  }

  search(search: Search): Promise<FoundRooms> {
    this.logger.info({ act: 'search' }, 'The operator looked at rooms');
    return searchRooms(search, { rooms: this.rooms, blocks: this.blocks }, this.services);
  }

  async overview(): Promise<Overview> {
    this.logger.info({ act: 'overview' }, 'The operator looked at reports and blocks');
    const { oversight } = this;
    const [blocks, acts] = [await oversight.blocks(this.services.clock.now()), await oversight.acts()];
    const records = new Records(this.services.store.sql);
    const names: Names = {};
    for (const target of new Set([...blocks, ...acts].map((each) => each.target))) {
      const name = blockable(target)?.kind === 'person' && (await records.latestName(target));
      if (name && name === unheld(name)) names[target] = name;
    }
    return { reports: await oversight.reports(), blocks, acts, names };
  }

  /** Who sent it is kept only as a digest with the room, which tells a second report from a first. */
  report(person: PersonId, report: Omit<RoomReport, 'at'>): Promise<void> {
    const at = this.services.clock.now();
    return this.oversight.addReport(digest(`${report.room} ${person}`), { ...report, at });
  }

  async unlist(typed: string): Promise<Answer> {
    const room = await this.rooms.find(codeIn(typed) ?? '');
    if (!room) return NO_SUCH_ROOM;
    await this.impose({ kind: 'room', target: room.code }, UNLISTED_MS, 'unlist');
    await room.unlist();
    return { ok: true };
  }

  async delete(typed: string): Promise<Answer> {
    const { store } = this.services;
    const code = codeIn(typed);
    if (code === null || !(code in (await store.lengths([code])))) return NO_SUCH_ROOM;
    // One that can't be opened can still be deleted.
    const room = await this.rooms.find(code).catch((error) => {
      if (error instanceof StoreError) throw error;
    });
    const { parent } = room?.log.state ?? {};
    if (parent && parent in (await store.lengths([parent])))
      return refuseFor('forbidden', 'room_has_parent', { parent });
    const answer: Answer = room
      ? await room.delete(null)
      : await store.remove(code).then(() => ({ ok: true }));
    if (!answer.ok) return answer;
    await this.record('delete', code);
    await this.oversight.dismissReports(code);
    await this.oversight.unblock(code);
    return answer;
  }

  async block(text: string, ms: number): Promise<Answer<{ block: Block }>> {
    const found = blockable(text);
    if (!found) return refuseFor('bad_request', 'bad_block_target');
    return { ok: true, block: await this.impose(found, ms, 'block') };
  }

  async unblock(text: string): Promise<Answer> {
    const target = blockable(text)?.target ?? codeIn(text) ?? '';
    if ((await this.oversight.unblock(target)) === 0) return refuseFor('not_found', 'not_blocked');
    await this.record('unblock', target);
    await this.blocks.refresh();
    return { ok: true };
  }

  async dismiss(typed: string): Promise<Answer> {
    const code = codeIn(typed) ?? '';
    if ((await this.oversight.dismissReports(code)) === 0) return refuseFor('not_found', 'not_reported');
    await this.record('dismiss', code);
    return { ok: true };
  }

  private async impose(what: Omit<Block, 'until'>, ms: number, act: Act['act']): Promise<Block> {
    const block = { ...what, until: this.services.clock.now() + ms };
    await this.oversight.block(block);
    await this.record(act, block.target, block.until);
    await this.blocks.refresh();
    return block;
  }

  private record(act: Act['act'], target: string, until: number | null = null): Promise<void> {
    this.logger.info({ act, target, ...(until && { until: new Date(until) }) }, 'The operator acted');
    return this.oversight.addAct({ at: this.services.clock.now(), act, target, until });
  }
}
