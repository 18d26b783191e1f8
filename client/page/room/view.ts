import type { ComponentChild, ComponentType } from 'preact';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { Feat } from '../../../shared/protocol/people.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { Fold, GameName, StateOf } from '../../../shared/room/game.js';
import type { Names } from '../../../shared/room/people.js';
import type { Level } from '../../../shared/table/state.js';
import type { LiveRoom } from '../../live-room.js';

/**
 * The default export of every game's view, bundled or not. It draws only its board, and the frame lays out the rest.
 * In the `places` that it lists, it draws everything itself, with the frame's widgets if it likes.
 */
export interface View {
  (element: HTMLElement, room: LiveRoom, given: Given): Draw | Promise<Draw>;
  places?: Place[];
}

interface Given {
  words: GameCard['words'];
  /** Aborts when the view is taken down. */
  signal: AbortSignal;
  place: Place;
  /** Fetches Preact and the frame's widgets, for a view that can't import them. */
  widgets(): Promise<object>;
}

export type Draw = (play: unknown, props: ViewProps<GameName> & Partial<BoardProps>) => void;

/** Where a view can be shown, and what it is handed there. */
export interface PlaceProps<Game extends GameName> {
  /** The room's page, below the top bar. */
  room: ViewProps<Game>;
  /** Buttons in that bar, such as one that opens the rules. */
  bar: ViewProps<Game>;
  /** A big screen, with no controls. */
  projector: ViewProps<Game>;
  /** The home page and the channel: the `.seats`, the board and the `.controls` of a room, with nothing to press. */
  preview: ViewProps<Game>;
  wall: MiniatureProps;
  /** The top bar of a room that this one has made. */
  escort: { room: LiveRoom<Game>; made: LiveRoom };
}

export type Place = keyof PlaceProps<GameName>;

/** What the frame's layout hands to the board inside it. */
export interface BoardProps {
  /** In a replay, an earlier state. */
  play: unknown;
  canMove: boolean;
  isPast: boolean;
  /** The room's names, and one for each seat of the computer's. */
  names: Names;
}

/** What a view is handed with each state. */
export interface ViewProps<Game extends GameName> {
  room: LiveRoom<Game>;
  gameName: string;
  place: Place;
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
  gameName: string;
  /** From the game's `glance`. */
  play: unknown;
  /** The players' names, in the order of the seats. */
  labels: ComponentChild[];
  isLarge?: boolean;
}

/** The exports of a view's module. */
export interface ViewModule<Game extends GameName = GameName> {
  default: View;
  /** Lets the page fold the room's events itself. Without it, the server sends whole states. */
  fold?: Fold;
  call?(room: LiveRoom<Game>): Call | null;
  /** For a room that this one has made. */
  termsOf?(room: LiveRoom<Game>, made: string): Terms | undefined;
  /** Whether this entrant's name is the host's to choose. */
  fixesName?(room: LiveRoom<Game>): boolean | undefined;
}

/** All that the page's frame knows of a game. */
export interface GamePage<Game extends GameName = GameName> {
  title: string;
  /** Fetches the view ahead of its need. */
  preload(): Promise<ViewModule<Game>>;
  /** Undefined until it has been fetched. */
  module(): ViewModule<Game> | undefined;
  /** The component that `GameView` shows in this place. */
  at(place: Place): ComponentType<ViewProps<GameName>>;
  fetchHome?(): Promise<HomeParts>;
  /** Where "Join" in the list of rooms leads, if not simply to the room. */
  joinPath?(code: string): string;
}

/** A bundled game's title comes from its definition, as any game's does. */
export type BundledPage<Game extends GameName> = Omit<GamePage<Game>, 'title'>;

/** By a game's name. */
export type GamePages = (game: string) => GamePage;

/** By game. The page's entry adds the bundled ones, and `pages` any other. */
export const PAGES: Map<string, GamePage> = new Map();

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
  /** What its host calls a room that is never over. It heads the row, which then shows no status. */
  lasting?: string;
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
  Card?: ComponentType;
  /** Drawn in each game's card, and empty in those where it has no place. */
  CardButton?: ComponentType<{ game: string; pages: GamePages }>;
  /** A game that the page plays by itself, in the parts of a preview. */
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

const fromServer = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? '[]';

/** The server's games that bring a `view`. */
export const GAME_CARDS: GameCard[] = JSON.parse(fromServer('games'));

const TITLES = new Map<string, string>(JSON.parse(fromServer('titles')));

/** In the reader's language. */
export const titleOf = (game: string): string => TITLES.get(game) ?? game;

export const cardOf = (game: string): GameCard | undefined => GAME_CARDS.find(({ name }) => name === game);

/** One of a game's own words, such as those for an outcome's reason. */
export function wordOf(game: string, key: string): string | undefined {
  const word = cardOf(game)?.words[key];
  return typeof word === 'string' ? word : undefined;
}
