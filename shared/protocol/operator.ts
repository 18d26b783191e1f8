import type { Status } from '../room/game.js';
import type { Names, PersonId } from '../room/people.js';

// What the routes under /api/operator take and give.

export const REPORT_REASONS = ['name', 'spam', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];
export const LONGEST_BLOCK_DAYS = 366;
export const MAX_REPORT_LENGTH = 300;
export const MAX_ROOMS_FOUND = 1000;

export interface OverseenRoom {
  room: string;
  /** Null if its log can't be read. */
  game: string | null;
  status: Status;
  listed: boolean;
  /** The time of its last event. */
  at: number;
  /** Who made it, on the device that they have now, unless a room or a pairing did. */
  maker: PersonId | null;
  /** The room that made it, if one did. */
  parent?: string;
  /** Where from, for as long as addresses are kept. */
  address: string | null;
  names: Names;
}

export interface FoundRooms {
  /** The most recently active of them. */
  rooms: OverseenRoom[];
  total: number;
}

export interface RoomReport {
  room: string;
  reason: ReportReason;
  text: string;
  at: number;
}

/** A blocked room is one that can't be listed. */
export interface Block {
  kind: 'person' | 'address' | 'room';
  target: string;
  until: number;
}

export interface Act {
  at: number;
  act: 'unlist' | 'delete' | 'block' | 'unblock' | 'dismiss';
  target: string;
  /** When a block was to end. */
  until: number | null;
}

export interface Overview {
  reports: RoomReport[];
  blocks: Block[];
  acts: Act[];
  /** Of the people whom the blocks and acts are about. */
  names: Names;
}
