import type { LiveRoom } from 'duelhall/client';
import { sharedRoomLink, titleOf } from 'duelhall/view';
import { codeKey, type Fixture, type Member } from '../room/state.js';
import { seasonWords as words } from '../words/en/season.js';

export type Season = LiveRoom<'season'>;

export const seasonTitle = ({ state }: Season): string => state.play.title || titleOf('season');

export const memberName = ({ names }: Season, { member, person }: Member): string =>
  names[person] ?? words.nameless({ member });

export const eventTitle = ({ request }: Fixture): string => request.title ?? titleOf(request.game);

export const eventTime = ({ status, request, at }: Fixture): number =>
  (status === 'waiting' && request.startsAt) || at;

/** In two halves, as on its slip. Only the host has it. */
export const codeOf = ({ sealed }: Season, { member }: Member): string =>
  String(sealed[codeKey(member)] ?? '').replace(/^.{4}/, '$&-');

/** The code rides in the fragment, which reaches no server log. */
export const slipLink = (room: Season, member: Member): string =>
  `${sharedRoomLink(room.code)}#member=${codeOf(room, member)}`;
