import { range } from '../lists.js';
import { pick, type Random, seededRandom } from '../random.js';
import { type Context, quietContext } from '../room/referee.js';
import { LEVELS, type Level } from '../table/state.js';
import {
  computerIn,
  legalMovesOf,
  type Message,
  type Rules,
  type Seated,
  seatCounts,
  seatsIn,
  turnIn,
} from './rules.js';

// Monte Carlo tree search over a game's `legalMoves`. Each playout starts from the present position again, so games
// with dice, and games in which a seat moves twice, need nothing special.

/** How many moves a level tries in all, and the most time that it takes over them. */
const BUDGETS: Record<Exclude<Level, 'random'>, { moves: number; ms: number }> = {
  easy: { moves: 500, ms: 200 },
  medium: { moves: 8000, ms: 600 },
  master: { moves: 200_000, ms: 2000 },
};
/** A playout that goes on for longer counts as a draw. */
const LONGEST_PLAYOUT = 300;
/** How readily the search tries a move that has done badly so far. */
const EXPLORATION = 1;

/** Yields often, and is then told how many milliseconds it has used. */
export type Steps<Value> = Generator<undefined, Value, number>;

interface Node {
  visits: number;
  /** For the seat whose move led here. */
  points: number;
  /** By move, as JSON. */
  children: Map<string, Node>;
}

const newNode = (): Node => ({ visits: 0, points: 0, children: new Map() });

/** Null if the move is refused, or leads to a secret, which the search must not see. */
function played(
  rules: Rules,
  state: Seated<object>,
  seat: number,
  move: Message,
  context: Context,
): Seated<object> | null {
  const decision = rules.decide(state, move, state.seats[seat] ?? '', context);
  if (!decision.ok || decision.events.some(({ seal }) => seal)) return null;
  const { seats, since } = state;
  return decision.events.reduce<Seated<object>>(
    (soFar, event) =>
      Object.assign({}, rules.apply(soFar, Object.assign({ at: since }, event)), { seats, since }),
    state,
  );
}

/** A move that hasn't been tried here if there is one, or else the best by the UCB1 formula. */
function nextToTry(node: Node, moves: Message[], random: Random): [Message, Node] {
  const options = moves.map((move) => ({ move, key: JSON.stringify(move) }));
  const untried = options.filter(({ key }) => !node.children.has(key));
  if (untried.length > 0) {
    const [{ move, key }, child] = [pick(untried, random), newNode()];
    node.children.set(key, child);
    return [move, child];
  }
  const promise = ({ points, visits }: Node): number =>
    points / visits + EXPLORATION * Math.sqrt(Math.log(node.visits) / visits);
  return options
    .map(({ move, key }): [Message, Node] => [move, node.children.get(key) as Node])
    .reduce((best, each) => (promise(each[1]) > promise(best[1]) ? each : best));
}

/** Plays one game to its end, and counts the result in each node that it went through. Gives how many moves it took. */
function playOut(rules: Rules, root: Node, start: Seated<object>, first: number, context: Context): number {
  const path: [Node, number][] = [];
  let [state, node, count]: [Seated<object>, Node | null, number] = [start, root, 0];
  let outcome = null;
  for (; !outcome && count < LONGEST_PLAYOUT; count++) {
    const seat = count === 0 ? first : seatsIn(turnIn(rules, state, []))[0];
    const moves = seat === undefined ? [] : legalMovesOf(rules, state, seat, []);
    if (seat === undefined || moves.length === 0) break;
    const [move, child]: [Message, Node | null] = node
      ? nextToTry(node, moves, context.random)
      : [pick(moves, context.random), null];
    if (child) path.push([child, seat]);
    node = child?.visits ? child : null;
    const next = played(rules, state, seat, move, context);
    if (!next) break;
    state = next;
    outcome = rules.outcome?.(state);
  }
  const scoreOf = (seat: number): number =>
    outcome?.sides.find(({ person }) => person === start.seats[seat])?.score ?? 0;
  root.visits += 1;
  for (const [each, seat] of path) {
    each.visits += 1;
    each.points += (1 + Math.sign(scoreOf(seat) - scoreOf(1 - seat))) / 2;
  }
  return count + 1;
}

/** The computer's move. Only in a game of two with no secrets does it think. `effort`, from 0 to 1, scales its budget. */
export function* searchMove(
  rules: Rules,
  state: Seated<object>,
  { seat, level, effort = 1 }: { seat: number; level: Level; effort?: number },
  context: Context,
): Steps<Message> {
  const moves = legalMovesOf(rules, state, seat, context.seals());
  if (moves.length === 0)
    throw new Error(`In the game ${rules.name}, seat ${seat} is to move and has no legal move`);
  const hasSecrets = context.seals().some(({ audience }) => audience !== null);
  if (level === 'random' || moves.length === 1 || state.seats.length !== 2 || hasSecrets)
    return pick(moves, context.random);

  const budget = BUDGETS[level];
  const root = newNode();
  const blind = { ...context, seals: () => [], unseal: () => undefined };
  for (let tried = 0; tried < budget.moves * effort || root.visits < moves.length; ) {
    tried += playOut(rules, root, state, seat, blind);
    if ((yield) > budget.ms) break;
  }
  const merit = (move: Message): number => {
    const { visits = 0, points = 0 } = root.children.get(JSON.stringify(move)) ?? {};
    return visits + points;
  };
  return moves.reduce((best, move) => (merit(move) > merit(best) ? move : best));
}

/** Runs a search without a pause, for a caller that holds nobody up. With no clock, a seed repeats its move. */
export function finish<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next(0);
    if (step.done) return step.value;
  }
}

const MOVES_TRIED = 60;

/** Plays the start of a game, to see whether it seals anything. */
function sealsAnything(rules: Rules): boolean {
  const context = quietContext(seededRandom(1));
  const table = { seats: range(seatCounts(rules).min).map(computerIn), since: 0, series: { gameNumber: 1 } };
  let state: Seated<object> = { ...table, ...rules.begin(rules.requestSchema?.safeParse({}).data ?? {}, 0) };
  let events = rules.onStart?.(state, context) ?? [];
  for (let count = 0; count < MOVES_TRIED; count++) {
    if (events.some(({ seal }) => seal)) return true;
    for (const event of events) state = { ...table, ...rules.apply(state, { ...event, at: 0 }) };
    const [seat] = rules.outcome?.(state) ? [] : seatsIn(turnIn(rules, state, []));
    if (seat === undefined || !rules.legalMoves) break;
    const move = pick(legalMovesOf(rules, state, seat, []), context.random);
    const decision = rules.decide(state, move, computerIn(seat), context);
    events = decision.ok ? decision.events : [];
  }
  return false;
}

export function hasSecrets(rules: Rules): boolean {
  try {
    return sealsAnything(rules);
  } catch {
    // The game needs options, or has a fault, which `duelhall check game` will name. The search stops at any secret.
    return false;
  }
}

/** The levels at which the computer can play a game. It searches only a game of two with no secrets. */
export function levelsOf(rules: Rules): readonly Level[] {
  const { min, max } = seatCounts(rules);
  if (!rules.legalMoves) return [];
  return min === 2 && max === 2 && !hasSecrets(rules) ? LEVELS : ['random'];
}
