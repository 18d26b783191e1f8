import { itemAt, range } from 'duelhall/kit';
import type { Match, TournamentState } from './state.js';

// A round robin of 256 has 32,640 games. A client that joins is sent the earlier ones in a sixth of their JSON's size.

const GAMES_IN_A_BLOCK = 1024;

interface Block {
  /** Each game's other fields, of which there are few combinations. */
  kinds: Omit<Match, 'red' | 'blue' | 'room'>[];
  /** A word for each game: Red, Blue and the kind's index in two base-36 digits each, and then the room. */
  words: string;
}

type PackedState = TournamentState & { blocks?: Block[] };

/** By a block's first game. A game is never changed, only replaced. */
const packedBlocks = new WeakMap<Match, { games: Match[]; block: Block }>();

function blockOf(games: Match[]): Block {
  const first = itemAt(games, 0);
  const known = packedBlocks.get(first);
  if (known?.games.every((game, index) => game === games[index])) return known.block;
  const kinds = new Map<string, number>();
  const words = games.map(({ red, blue, room, ...rest }) => {
    const kind = JSON.stringify(rest);
    if (!kinds.has(kind)) kinds.set(kind, kinds.size);
    const numbers = [red, blue, kinds.get(kind)].map((number) => (number ?? 0).toString(36).padStart(2, '0'));
    return numbers.join('') + (room ?? '');
  });
  const block = { kinds: JSON.parse(`[${[...kinds.keys()]}]`), words: words.join(' ') };
  packedBlocks.set(first, { games, block });
  return block;
}

export function pack(state: TournamentState): PackedState {
  const count = Math.floor(state.latestFrom / GAMES_IN_A_BLOCK);
  if (count === 0) return state;
  const blocks = range(count).map((index) =>
    blockOf(state.games.slice(index * GAMES_IN_A_BLOCK, (index + 1) * GAMES_IN_A_BLOCK)),
  );
  return { ...state, blocks, games: state.games.slice(count * GAMES_IN_A_BLOCK) };
}

export function unpack(packed: PackedState): TournamentState {
  const { blocks, ...state } = packed;
  if (!blocks) return packed;
  const earlier = blocks.flatMap(({ kinds, words }) =>
    words.split(' ').map((word): Match => {
      const numberAt = (at: number): number => Number.parseInt(word.slice(at, at + 2), 36);
      return {
        ...itemAt(kinds, numberAt(4)),
        red: numberAt(0),
        blue: numberAt(2) || null,
        room: word.slice(6) || null,
      };
    }),
  );
  return { ...state, games: earlier.concat(state.games) };
}
