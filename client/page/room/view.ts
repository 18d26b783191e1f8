import { type ComponentChild, type ComponentType, type Context, createContext } from 'preact';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { Feat } from '../../../shared/protocol/people.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { Fold, GameName, StateOf } from '../../../shared/room/game.js';
import type { Level } from '../../../shared/table/state.js';
import type { LiveRoom } from '../../live-room.js';
import { lazy } from '../ui/lazy.js';

/** What the room's page hands to a game's view. */
export interface ViewProps<Game extends GameName> {
  room: LiveRoom<Game>;
  /** The room's latest game, or the earlier one that the address asks for. */
  play: StateOf<Game>;
  gameNumber: number;
  /** An earlier game can only be looked at. */
  isEarlier: boolean;
  isHost: boolean;
  /** The room that made this one, once it is joined. */
  parent?: LiveRoom;
  terms?: Terms;
  pages: GamePages;
  /** Takes note of one more player at this device. */
  onGuest?(person: string, token: string): void;
  /** Set while several play at this device. `room.you` is then whichever of them should act, and this is the device's own person. */
  owner?: LiveRoom;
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
  preload(): Promise<unknown>;
  fetchFold(): Promise<Fold>;
  fetchHome?(): Promise<HomeParts>;
  /** A button that opens the rules. */
  Rules?: ComponentType;
  /** For a big screen, with no controls. */
  Projector: ComponentType<ViewProps<Game>>;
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

/** Fields that choose a game's options. They tell of their first values too, and give undefined while one is wrong. */
export interface OptionsProps {
  onChange(options: object | undefined): void;
}

/** What a row of a person's games shows of one. */
export interface RecordFacts {
  level?: Level;
  clock?: string;
  /** In place of the game's title. */
  variant?: string;
}

export interface DemoProps {
  /** Shows one position from the middle of the game. */
  isStill?: boolean;
  onEnd(): void;
}

/** What a bundled game adds to the pages outside its rooms. */
export interface HomeParts {
  /** Its own pages, by the first part of their path. `name` is the last part. */
  sections?: Record<string, ComponentType<{ name: string }>>;
  /** For the home page and the channel: the `.seats`, the board and the `.controls` of a room, with nothing to press. */
  // biome-ignore lint/suspicious/noExplicitAny: each game's takes its own rooms
  Preview?: ComponentType<ViewProps<any>>;
  Card?: ComponentType<{ pages: GamePages }>;
  /** Drawn in each game's card, and empty in those where it has no place. */
  CardButton?: ComponentType<{ game: string; pages: GamePages }>;
  /** A game that the page plays by itself, in the parts of a `Preview`. */
  Demo?: ComponentType<DemoProps>;
  /** The button under that board. */
  MainButton?: ComponentType;
  /** The game in whose place this one's rooms are shown. */
  showsAs?: string;
  /** The ways into a game that take one tap. */
  PlayNow?: ComponentType;
  /** For a tournament in this game, which is also given a clock. */
  MatchOptions?: ComponentType<OptionsProps>;
  Achievements?: ComponentType<{ feats: Feat[] }>;
  /** For somebody who has finished no game. */
  FirstGameButton?: ComponentType;
  describeListing?(facts: never, pages: GamePages): string;
  describeRecord?(facts: never): RecordFacts;
}

/** By game. Filled by the page's entry before any of those pages is shown. */
export const HOME_PARTS: Map<string, HomeParts> = new Map();

type RoomParts<Game extends GameName> = Pick<
  GamePage<Game>,
  'View' | 'Rules' | 'Projector' | 'call' | 'termsOf' | 'fixesName'
> & { fold?: Fold };

/** A page whose parts are fetched when a room needs them, so that each room loads only its own game. */
export function fetchedPage<Game extends GameName>(
  fetchParts: () => Promise<RoomParts<Game>>,
): Omit<GamePage<Game>, 'title'> {
  let parts: RoomParts<Game> | undefined;
  async function load(): Promise<RoomParts<Game>> {
    parts = await fetchParts();
    return parts;
  }
  return {
    preload: load,
    fetchFold: async () => (await load()).fold as Fold,
    View: lazy(async () => (await load()).View),
    Rules: lazy(async () => (await load()).Rules ?? (() => null)),
    Projector: lazy(async () => (await load()).Projector),
    call: (room) => parts?.call(room) ?? null,
    termsOf: (room, made) => parts?.termsOf?.(room, made),
    fixesName: (room) => parts?.fixesName?.(room),
  };
}

/** The server's games that bring a `view`. */
export const GAME_CARDS: GameCard[] = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="games"]')?.content ?? '[]',
);

export const cardOf = (game: string): GameCard | undefined => GAME_CARDS.find(({ name }) => name === game);

/** One of a game's own words, such as those for an outcome's reason. */
export function wordOf(game: string, key: string): string | undefined {
  const word = cardOf(game)?.words[key];
  return typeof word === 'string' ? word : undefined;
}
