import { nanoid } from 'nanoid';
import type { Answer } from '../../shared/protocol/answers.js';
import type { Credentials, Devices as DeviceList } from '../../shared/protocol/people.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { type PersonId, unheld } from '../../shared/room/people.js';
import { digest, personOf } from '../base/identity.js';
import type { Services } from '../services.js';
import { type Access, Accounts } from '../store/people/accounts.js';
import { Records } from '../store/people/records.js';

const MAX_DEVICES = 20;
const SECRET_LENGTH = 32;
/** Longer than a write or a handshake can be under way. */
const OVERLAP_MS = 10_000;

const SIGNED_OUT = refuseFor('forbidden', 'signed_out');
const UNKNOWN_SECRET = refuseFor('forbidden', 'unknown_recovery');

/** Whoever holds one token. */
export interface KnownDevice {
  person: PersonId;
  device: string;
}

const admits = ({ devices }: Access, device: string): boolean => devices.some(({ id }) => id === device);

/** Which tokens are which person. Only digests are stored, so the store can't be used to be anybody. */
export class Devices {
  private readonly accounts: Accounts;
  private readonly connected = new Map<PersonId, Set<{ device: string; cut(): void }>>();
  private checkedAt = 0;

  constructor(private readonly services: Services) {
    this.accounts = new Accounts(services.store.sql);
  }

  /** A token that the store knows nothing of is the first device of the person that it derives. */
  async deviceOf(token: string): Promise<Answer<{ knownDevice: KnownDevice }>> {
    const device = personOf(token);
    const found = await this.accounts.find(device);
    if (found && !admits(found.access, device)) return SIGNED_OUT;
    return { ok: true, knownDevice: { person: found?.person ?? device, device } };
  }

  async credentialsOf(token: string): Promise<Credentials | null> {
    const found = await this.deviceOf(token);
    if (!found.ok) return null;
    const { person } = found.knownDevice;
    const name =
      (await this.accounts.read(person)).name ??
      (await new Records(this.services.store.sql).latestName(person));
    return { token, name: name && unheld(name) };
  }

  async list({ person, device }: KnownDevice): Promise<DeviceList> {
    const { devices, recovery } = (await this.accounts.read(person)).access;
    return {
      devices: devices.map((each) => ({ ...each, isThis: each.id === device })),
      recoveryMadeAt: recovery?.madeAt ?? null,
    };
  }

  /** Replaces the earlier secret. `label` names the asking device, if it has no name yet. */
  async newRecovery(knownDevice: KnownDevice, label: string): Promise<Answer<{ secret: string }>> {
    const secret = nanoid(SECRET_LENGTH);
    const recovery = { digest: digest(secret), madeAt: this.services.clock.now() };
    await this.accounts.addKey(recovery.digest, knownDevice.person);
    const changed = await this.changeAs(knownDevice, ({ devices }) => ({
      devices: devices.map((each) =>
        each.id === knownDevice.device ? { ...each, label: each.label || label } : each,
      ),
      recovery,
    }));
    return changed.ok ? { ok: true, secret } : changed;
  }

  dropRecovery(knownDevice: KnownDevice): Promise<Answer> {
    return this.changeAs(knownDevice, (access) => ({ ...access, recovery: null }));
  }

  /** Gives a new token of the person whose recovery secret this is. */
  async recover(secret: string, label: string): Promise<Answer<Credentials>> {
    const key = digest(secret);
    const found = await this.accounts.find(key);
    if (found?.access.recovery?.digest !== key) return UNKNOWN_SECRET;
    if (found.access.devices.length >= MAX_DEVICES)
      return refuseFor('forbidden', 'too_many_devices', { most: MAX_DEVICES });
    const token = nanoid(SECRET_LENGTH);
    const device = { id: personOf(token), label, addedAt: this.services.clock.now() };
    await this.accounts.addKey(device.id, found.person);
    await this.change(found.person, (access) =>
      access.recovery?.digest === key ? { ...access, devices: [...access.devices, device] } : null,
    );
    const credentials = await this.credentialsOf(token);
    return credentials ? { ok: true, ...credentials } : UNKNOWN_SECRET;
  }

  /** Another device may know the recovery secret, or have made it, so that goes with it. */
  signOut(knownDevice: KnownDevice, leaving: string): Promise<Answer> {
    return this.changeAs(knownDevice, (access) => ({
      devices: access.devices.filter(({ id }) => id !== leaving),
      recovery: leaving !== knownDevice.device && admits(access, leaving) ? null : access.recovery,
    }));
  }

  /** Leaves this device as the only way to be the person, and keeps nothing about it. */
  keepOnly(knownDevice: KnownDevice): Promise<Answer> {
    return this.changeAs(knownDevice, () => ({
      devices: [{ id: knownDevice.device, label: '', addedAt: null }],
      recovery: null,
    }));
  }

  /** Calls `cut` if this device is signed out, on any server. Gives the function that stops watching. */
  watch({ person, device }: KnownDevice, cut: () => void): () => void {
    const connection = { device, cut };
    const theirs = this.connected.get(person) ?? new Set();
    this.connected.set(person, theirs.add(connection));
    return () => {
      if (theirs.delete(connection) && theirs.size === 0) this.connected.delete(person);
    };
  }

  /** Call each second. It asks the store, since a signal between servers can be lost. */
  async cutSignedOut(): Promise<void> {
    const now = this.services.clock.now();
    const changes =
      this.connected.size > 0 ? await this.accounts.accessChangedSince(this.checkedAt - OVERLAP_MS) : [];
    for (const [person, access] of changes)
      for (const { device, cut } of [...(this.connected.get(person) ?? [])])
        if (!admits(access, device)) cut();
    this.checkedAt = now;
  }

  /** Of two devices that sign each other out at once, only one succeeds. */
  private async changeAs(
    { person, device }: KnownDevice,
    change: (access: Access) => Access,
  ): Promise<Answer> {
    const isChanged = await this.change(person, (access) => (admits(access, device) ? change(access) : null));
    await this.cutSignedOut();
    return isChanged ? { ok: true } : SIGNED_OUT;
  }

  private async change(person: PersonId, change: (access: Access) => Access | null): Promise<boolean> {
    let earlierKey: string | undefined;
    const changed = await this.accounts.update(person, (account) => {
      earlierKey = account.access.recovery?.digest;
      const access = change(account.access);
      return (
        access && { ...account, access, accessAt: Math.max(account.accessAt + 1, this.services.clock.now()) }
      );
    });
    if (changed && earlierKey && earlierKey !== changed.access.recovery?.digest)
      await this.accounts.removeKey(earlierKey);
    return changed !== null;
  }
}
