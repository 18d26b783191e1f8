import type { Rooms } from '../rooms/rooms.js';
import type { Services } from '../services.js';
import { Backfill } from './backfill.js';
import { Devices } from './devices.js';
import { Pairing } from './pairing.js';
import { Profiles } from './profiles.js';

/** What one server does for people, apart from any one room. */
export class People {
  readonly devices: Devices;
  readonly profiles: Profiles;
  readonly pairing: Pairing;
  readonly backfill: Backfill;

  constructor(rooms: Rooms, services: Services) {
    this.devices = new Devices(services);
    this.profiles = new Profiles(rooms, services);
    this.pairing = new Pairing(rooms, services);
    this.backfill = new Backfill(services);
  }

  async close(): Promise<void> {
    await Promise.all([this.pairing.close(), this.backfill.stop()]);
  }
}
