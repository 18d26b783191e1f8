import type { GameName, StateOf } from '../../../shared/games/folds.js';
import type { Command } from '../../../shared/protocol/requests.js';
import type { LiveRoom } from '../../live-room.js';

/** What the room's page hands to a game's view. */
export interface ViewProps<Game extends GameName> {
  room: LiveRoom<Game>;
  /** The room's latest game, or the earlier one that the address asks for. */
  play: StateOf<Game>;
  /** An earlier game can only be looked at. */
  isEarlier: boolean;
  isHost: boolean;
  /** Whether the command was carried out. A refusal is shown to the person. */
  send(command: Command<Game>): Promise<boolean>;
}
