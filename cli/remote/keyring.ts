import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { personOf } from '../../server/base/identity.js';
import type { PersonId } from '../../shared/room/people.js';
import { stateFolder } from '../options.js';
import type { RoomLink } from './visit.js';

const KEPT_MS = 90 * 24 * 60 * 60_000;

/**
 * The tokens of the seats that this user has taken in one room, a file each, so that terminals never race.
 * A token is only ever sent to the service it was made for. Without a usable folder, nothing is remembered.
 */
export class Keyring {
  /** `owner` keeps a bot from taking up a game that a person left. */
  constructor(
    private readonly link: RoomLink,
    private readonly owner: 'person' | 'bot',
  ) {}

  tokenOf(person: PersonId): string | null {
    try {
      const token = readFileSync(this.pathOf(person), 'utf8').trim();
      return personOf(token) === person ? token : null;
    } catch {
      return null;
    }
  }

  keep(token: string): void {
    try {
      mkdirSync(stateFolder('seats'), { recursive: true, mode: 0o700 });
      writeFileSync(this.pathOf(personOf(token)), `${token}\n`, { mode: 0o600 });
      forgetOldSeats();
    } catch {
      // The game can be played all the same.
    }
  }

  private pathOf(person: PersonId): string {
    const seat = JSON.stringify([this.link.service, this.link.code, this.owner, person]);
    return join(stateFolder('seats'), createHash('sha256').update(seat).digest('hex').slice(0, 32));
  }
}

function forgetOldSeats(): void {
  for (const name of readdirSync(stateFolder('seats'))) {
    const path = join(stateFolder('seats'), name);
    if (statSync(path).mtimeMs < Date.now() - KEPT_MS) rmSync(path);
  }
}
