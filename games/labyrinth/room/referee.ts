import {
  type Answer,
  accept,
  type Context,
  check,
  type Decision,
  defineGame,
  type Game,
  matchRequestSchema,
  type PersonId,
  pick,
  type Random,
  type Think,
  type Thinking,
  z,
} from 'duelhall/game';
import {
  computerMovesAt,
  computerToMove,
  decideAtTable,
  endByWaiting,
  hearRuling,
  LEVELS,
  type Level,
  matchSeat,
  moveLimitsWith,
  type OwnPages,
  playerAt,
  refuseFile,
  refuseFor,
  type Seat,
  schemaParts,
  tableParts,
  timeIsUpAt,
} from 'duelhall/kit';
import { SIDES, type Side } from '../board.js';
import { readBoard, writeBoard } from '../board-file.js';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { chooseMove, type Position } from '../computer/choose-move.js';
import { servePuzzle } from '../puzzles/collection.js';
import { MAX_PLIES, type Move, REPETITIONS_TO_DRAW, sideToMove, winningPath } from '../rules.js';
import { type LabyrinthState, type Line, labyrinthFold, lineAfter } from './fold.js';
import { glance, picture } from './glance.js';
import { recordRules } from './record.js';
import {
  type LabyrinthCommand,
  type LabyrinthEvent,
  type LabyrinthRequest,
  type LabyrinthSetup,
  labyrinthSchemas,
  type Push,
  type Result,
} from './schemas.js';

/** A move by the side whose turn it is, and the end of the game if that follows. */
export function moveEvents(line: Line, { lane, tile }: Move): LabyrinthEvent[] {
  const ply = line.moves.length;
  const side = sideToMove(ply);
  const after = lineAfter(line, { lane, tile });
  const pushed: LabyrinthEvent = {
    type: 'pushed',
    ply,
    side,
    lane,
    tile,
    forfeited: after.moves.at(-1)?.forfeited === true,
  };
  const result = resultAfter(after);
  return result ? [pushed, { type: 'ended', ...result }] : [pushed];
}

/** How the last move of a line has ended the game, if it has. */
export function resultAfter({ board, moves, seen }: Line): Result | null {
  const path = winningPath(board, sideToMove(moves.length - 1));
  if (path) return { winner: path.side, reason: 'path', lane: path.lane };
  if (seen.filter((key) => key === seen.at(-1)).length >= REPETITIONS_TO_DRAW)
    return { winner: null, reason: 'repetition' };
  return moves.length >= MAX_PLIES ? { winner: null, reason: 'length' } : null;
}

export function decidePush(state: LabyrinthState, command: Push, side: Side): Decision<LabyrinthEvent> {
  const ply = state.moves.length;
  if (command.lane < 1 || command.lane > state.board.size)
    return refuseFor('bad_request', 'no_such_lane', { lanes: state.board.size, lane: command.lane });
  if (command.ply !== ply) return refuseFor('stale', 'wrong_ply', { sent: command.ply, ply });
  if (side !== sideToMove(ply)) return refuseFor('forbidden', 'not_your_turn', { side: sideToMove(ply) });
  return accept(...moveEvents(state, command));
}

const table = tableParts<LabyrinthState>((state) => state);

interface ComputerTurn {
  level: Level;
  position: Position;
}

function computerTurn(state: LabyrinthState): ComputerTurn | null {
  const turn = computerToMove(state);
  const history = { ply: state.moves.length, seen: state.seen };
  return turn && { level: turn.level, position: { board: state.board, side: turn.side, history } };
}

function setUp(request: LabyrinthRequest, host: PersonId, random: Random): Answer<{ setup: LabyrinthSetup }> {
  const reading = request.board === undefined ? null : readBoard(request.board);
  if (reading && !reading.ok) return refuseFile(reading.problems);
  const own: Seat = { kind: 'person', person: host };
  const other: Seat =
    request.opponent === 'human' ? { kind: 'open' } : { kind: 'computer', level: request.opponent };
  const side = request.side === 'lot' ? pick(SIDES, random) : request.side;
  const seats = side === 'red' ? { red: own, blue: other } : { red: other, blue: own };
  return {
    ok: true,
    setup: { board: reading?.value ?? DEFAULT_BOARD.board, seats, clock: request.clock ?? null },
  };
}

function decide(
  state: LabyrinthState,
  command: LabyrinthCommand,
  sender: PersonId,
  context: Context,
): Decision<LabyrinthEvent> {
  if (command.type !== 'push')
    return decideAtTable(state, command, sender, context) as Decision<LabyrinthEvent>;
  const player = playerAt(state, command, sender, context);
  return player.ok ? decidePush(state, command, player.side) : player;
}

const matchSchema = labyrinthSchemas.request.extend({
  ...matchRequestSchema.shape,
  computers: z.array(z.enum(LEVELS).nullable()).default([]),
});

function setUpMatch(request: object, players: PersonId[], random: Random): Answer<{ setup: LabyrinthSetup }> {
  const [red, blue] = players;
  if (!red || !blue || players.length > 2)
    return refuseFor('bad_request', 'no_matches', { game: 'labyrinth' });
  const checked = check(matchSchema, { ...request, opponent: 'human', side: 'red' });
  if (!checked.ok) return checked;
  const answer = setUp(checked.value, red, random);
  if (!answer.ok) return answer;
  const { computers, firstMoveMs } = checked.value;
  const seats = { red: matchSeat(red, computers[0]), blue: matchSeat(blue, computers[1]) };
  return { ok: true, setup: { ...answer.setup, seats, match: moveLimitsWith(firstMoveMs) } };
}

export const think: Think<ComputerTurn, Move> = ({ position, level }, random, effort, maxMs) =>
  chooseMove(position, level, random, effort, maxMs);

const thinking: Thinking<LabyrinthState> = {
  question(state): ComputerTurn | null {
    const turn = computerTurn(state);
    return turn?.level === 'random' ? null : turn;
  },
  // This file, by a name that package.json gives to its build.
  module: '#labyrinth',
};

const definition: Game = defineGame<
  LabyrinthState,
  LabyrinthEvent,
  LabyrinthSetup,
  LabyrinthRequest,
  LabyrinthCommand,
  Move
>({
  name: 'labyrinth',
  title: 'The Labyrinth',
  words: {
    en: { editor: 'Board editor', puzzles: 'Puzzles', lesson: 'The lesson' },
    de: { title: 'Das Labyrinth', editor: 'Bretteditor', puzzles: 'Aufgaben', lesson: 'Die Lektion' },
    es: { title: 'El Laberinto', editor: 'Editor de tableros', puzzles: 'Problemas', lesson: 'La lección' },
    fr: { title: 'Le Labyrinthe', editor: 'Éditeur de plateau', puzzles: 'Problèmes', lesson: 'La leçon' },
    pt: { title: 'O Labirinto', editor: 'Editor de tabuleiro', puzzles: 'Problemas', lesson: 'A lição' },
  },
  ...labyrinthFold,
  freezesState: false,
  ...schemaParts(labyrinthSchemas),
  setUp,
  setUpMatch,
  levels: LEVELS,
  routes: { puzzles: servePuzzle },
  ...table,
  ...recordRules,
  hear: (state, message) => (hearRuling(state, message) ?? []) as LabyrinthEvent[],
  glance,
  picture,
  decide,
  deadline: (state) => computerMovesAt(state) ?? timeIsUpAt(state),
  onDeadline(state, context, thought): LabyrinthEvent[] {
    const turn = computerTurn(state);
    if (turn) return moveEvents(state, thought ?? think(turn, context.random, 1));
    return [endByWaiting(state, context) as LabyrinthEvent];
  },
  thinking,
  downloads: {
    'board.csv': { contentType: 'text/csv', render: ({ board }) => writeBoard(board) },
    ...table.downloads,
  },
});

const PUZZLES = {
  title: 'puzzles',
  description: 'Find the one move that wins. There is a new puzzle every day.',
};

export const labyrinth: typeof definition & { pages: OwnPages } = {
  ...definition,
  pages: {
    '/editor': { title: 'editor' },
    '/learn': { title: 'lesson' },
    '/puzzles': PUZZLES,
    '/puzzles/run': PUZZLES,
    '/puzzles/retry': PUZZLES,
  },
};
