import { seededRandom } from '../../shared/random.js';
import { quietContext, type Seal } from '../../shared/room/referee.js';
import type { Message } from '../../shared/seats/rules.js';
import { finish, searchMove } from '../../shared/seats/search.js';
import type { SeatedState } from '../../shared/seats/state.js';
import type { Level } from '../../shared/table/state.js';
import { loadGame } from '../load-file.js';
import type { SeatedGame } from './seats-room.js';

// For the thinking threads. Rules can't be sent to a thread, so this module's address names the game's file.

interface Question {
  state: SeatedState;
  seals: Seal[];
  seat: number;
  level: Level;
  seed: number;
}

const { seating } = (await loadGame(new URL(import.meta.url).searchParams.get('file') ?? '')) as SeatedGame;

export function think({ state, seals, seat, level, seed }: Question): Message {
  const context = { ...quietContext(seededRandom(seed)), now: state.since, seals: () => seals };
  return finish(searchMove(seating.rules, state, { seat, level }, context));
}
