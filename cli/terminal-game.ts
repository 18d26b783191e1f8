import type { LiveRoom } from '../client/index.js';
import type { GameName } from '../shared/room/game.js';
import type { Level } from '../shared/table/state.js';
import type { ArenaGame } from './arena/arena-game.js';
import type { Broadcast } from './arena/contest.js';
import type { Plan } from './arena/schedule.js';
import type { Command } from './options.js';
import type { Identity, Visit } from './remote/visit.js';

export interface JoinOptions extends Identity {
  watch?: boolean;
  rematch?: boolean;
}

export interface BotOptions extends Identity {
  level: Level;
  exec?: string;
  moveMs: number;
}

/** How a bot plays the games that another room, such as a tournament, seats it in. */
export interface MatchBot<Name extends GameName> {
  /** Throws a `UserError` if the program can't make a trial move. */
  checkProgram(command: string, moveMs: number): Promise<void>;
  /** Plays to the end of the game. A program that fails has surrendered when this throws. */
  playSeat(room: LiveRoom<Name>, options: BotOptions): Promise<void>;
}

/** What a bundled game adds to the terminal. Each part imports its code when called, so that other commands start quickly. */
export interface TerminalGame<Name extends GameName = GameName> {
  name: Name;
  addCommands?(program: Command): void;
  /** Adds to the commands under `check`. */
  addChecks?(check: Command): void;
  /** For `join`: follows a room's game to its end. */
  attend(visit: Visit<Name>, options: JoinOptions): Promise<void>;
  /** For `bot`: plays in a room. */
  playAsBot?(visit: Visit<Name>, options: BotOptions, games: TerminalGame[]): Promise<void>;
  matchBot?(): Promise<MatchBot<Name>>;
  /** For the game that the arena plays when it is given no `--game`. `open` is handed the options' values. */
  arena?: { addOptions(command: Command): void; open(options: object): Promise<ArenaGame> };
  /** For the room that shows a contest with `--watch`. */
  openBroadcast?(plan: Plan, paceMs: number): Promise<Broadcast>;
}
