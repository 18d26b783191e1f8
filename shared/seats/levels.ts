import { pick, seededRandom } from '../random.js';
import { quietContext } from '../room/referee.js';
import { LEVELS, type Level } from '../table/state.js';
import { computerIn, legalMovesOf, type Rules, type Seated, seatCounts, seatsIn, turnIn } from './rules.js';

const MOVES_TRIED = 60;

/** Plays the start of a game, to see whether it seals anything. */
function hasSecrets(rules: Rules): boolean {
  const context = quietContext(seededRandom(1));
  const table = { seats: [computerIn(0), computerIn(1)], since: 0, series: { gameNumber: 1 } };
  let state: Seated<object> = { ...table, ...rules.begin(rules.requestSchema?.safeParse({}).data ?? {}, 0) };
  let events = rules.onStart?.(state, context) ?? [];
  for (let count = 0; count < MOVES_TRIED; count++) {
    if (events.some(({ seal }) => seal)) return true;
    for (const event of events) state = { ...table, ...rules.apply(state, { ...event, at: 0 }) };
    const [seat] = rules.outcome?.(state) ? [] : seatsIn(turnIn(rules, state, []));
    if (seat === undefined) break;
    const move = pick(legalMovesOf(rules, state, seat, []), context.random);
    const decision = rules.decide(state, move, computerIn(seat), context);
    events = decision.ok ? decision.events : [];
  }
  return false;
}

/** The levels at which the computer can play a game. It searches only a game of two with no secrets. */
export function levelsOf(rules: Rules): readonly Level[] {
  const { min, max } = seatCounts(rules);
  if (!rules.legalMoves) return [];
  try {
    return min === 2 && max === 2 && !hasSecrets(rules) ? LEVELS : ['random'];
  } catch {
    // The game needs options, or has a fault, which `duelhall check game` will name. The search stops at any secret.
    return LEVELS;
  }
}
