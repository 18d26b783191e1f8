import { type ComponentChild, type ComponentType, type Context, createContext } from 'preact';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { GameName, StateOf } from '../../../shared/room/game.js';
import type { SeatedSummary } from '../../../shared/seats/state.js';
import type { LiveRoom } from '../../live-room.js';

/** What the room's page hands to a game's view. */
export interface ViewProps<Game extends GameName> {
  room: LiveRoom<Game>;
  /** The room's latest game, or the earlier one that the address asks for. */
  play: StateOf<Game>;
  /** An earlier game can only be looked at. */
  isEarlier: boolean;
  isHost: boolean;
  /** The room that made this one, once it is joined. */
  parent?: LiveRoom;
  terms?: Terms;
  pages: GamePages;
  /** Whether the command was carried out. A refusal is shown to the person. */
  send(command: Command<Game>): Promise<boolean>;
}

/** What the room that made a game has to say of it, which the game's own room doesn't know. */
export interface Terms {
  /** For everybody in the game's room. */
  note: string;
  /** Each seat's score by the host's ruling, which outranks the game's own result. */
  ruling?: [number, number];
  /** A draw is as bad as a loss for the first seat. */
  isDecider?: boolean;
}

/** What the present wants of somebody who is looking at the past. */
export interface Call {
  words: string;
  /** When their time for it runs out. */
  until?: number | null;
}

/** A game on another room's wall. */
export interface MiniatureProps {
  /** The room whose wall it is. */
  room: LiveRoom;
  game: string;
  /** From the game's `glance`. */
  view: unknown;
  /** In the order of the seats. */
  names: ComponentChild[];
  isLarge?: boolean;
}

/** All that the page's frame knows of a game. */
export interface GamePage<Game extends GameName = GameName> {
  title: string;
  View: ComponentType<ViewProps<Game>>;
  /** Fetches the view ahead of its need. */
  preload?(): unknown;
  /** A button that opens the rules. */
  Rules?: ComponentType;
  /** For a big screen, with no controls. */
  Projector?: ComponentType<ViewProps<Game>>;
  Miniature?: ComponentType<MiniatureProps>;
  /** What a room of this game shows in the page of a room that it has made. */
  Escort?: ComponentType<{ room: LiveRoom<Game>; made: LiveRoom }>;
  termsOf?(room: LiveRoom<Game>, made: string): Terms | undefined;
  /** Whether this entrant's name is the host's to choose. */
  fixesName?(room: LiveRoom<Game>): boolean | undefined;
  call(room: LiveRoom<Game>): Call | null;
  /** Where "Join" in the list of rooms leads, if not simply to the room. */
  joinPath?(code: string): string;
}

/** By a game's name. */
export type GamePages = (game: string) => GamePage;

export const CallContext: Context<Call | null> = createContext<Call | null>(null);

/** The server's games that bring a view of their own. */
export const ADDED_GAMES: GameCard[] = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="games"]')?.content ?? '[]',
);

/** Only a game that leaves its seats to the core has more than a status. */
export const summaryIn = ({ summary }: LiveRoom): Partial<SeatedSummary> => summary;

export function isOwnTurn(room: LiveRoom): boolean {
  const { seats, turn } = summaryIn(room);
  return typeof turn === 'number' && seats?.[turn] === room.you;
}
