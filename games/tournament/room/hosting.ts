import { accept, type Context, type Decision, nameOnRemoval } from 'duelhall/game';
import { dealTeams, membersIn, nickname, ranked, refuseFor } from 'duelhall/kit';
import { isMeeting } from '../games.js';
import { addEntrant, nameFor } from './entry.js';
import { startOf } from './rounds.js';
import { possibleRulings } from './rulings.js';
import type { CommandNamed, TournamentCommand, TournamentEvent } from './schemas.js';
import {
  bySeed,
  countEntrants,
  type Entrant,
  entrantNumbered,
  gameAt,
  hasLeft,
  isKnockout,
  latestWhere,
  type TournamentState,
} from './state.js';

type HostCommand = Exclude<TournamentCommand, CommandNamed<'enter' | 'withdraw' | 'sit_out' | 'come_back'>>;

/** Long enough to find one's seat after a pause. */
const RESUME_MS = 5000;

function decideStart(state: TournamentState): Decision<TournamentEvent> {
  if (state.stage !== 'entry') return refuseFor('stale', 'already_running');
  return countEntrants(state) < 2 ? refuseFor('forbidden', 'too_few_entrants') : accept(startOf(state));
}

function decideSeeding(state: TournamentState, { order }: CommandNamed<'seed'>): Decision<TournamentEvent> {
  if (state.stage !== 'entry') return refuseFor('stale', 'already_running');
  const entrant = order.find((number) => !entrantNumbered(state, number));
  return entrant === undefined
    ? accept({ type: 'seeded', order })
    : refuseFor('not_found', 'no_such_entrant', { entrant });
}

/** Those who are level stay in the order of entry. */
function seedBy(
  state: TournamentState,
  by: 'season' | 'rating',
  context: Context,
): Decision<TournamentEvent> {
  const members = membersIn(context);
  if (by === 'season' && !members) return refuseFor('forbidden', 'no_season');
  const meritOf = ({ number, person }: Entrant): number =>
    context.consulted?.ratings?.[person] ??
    members?.find(({ member }) => member === state.season?.members[number]?.member)?.points ??
    0;
  const merits = state.entrants.map((entrant) => ({ entrant: entrant.number, points: meritOf(entrant) }));
  return decideSeeding(state, { type: 'seed', order: ranked(merits).map(({ entrant }) => entrant) });
}

function decideRuling(
  state: TournamentState,
  { game, result }: CommandNamed<'rule'>,
): Decision<TournamentEvent> {
  const match = gameAt(state, game);
  if (!match?.room) return refuseFor('not_found', 'no_such_match', { game });
  return possibleRulings(state, game).includes(result)
    ? accept({ type: 'ruled', game, result })
    : refuseFor('stale', 'ruling_too_late');
}

/** The games in play are called off, and so are the points that others got in that round without playing. */
function decideEnd(state: TournamentState): Decision<TournamentEvent> {
  // In a knockout a walkover is no point: it keeps an entrant in, like those whose games are called off.
  const voidsFreePoints = state.stage === 'round' && !isKnockout(state) && !state.rolling;
  const voided = latestWhere(
    state,
    (match) => !match.result || (voidsFreePoints && !isMeeting(match) && match.result !== 'none'),
  );
  return accept<TournamentEvent>(
    ...voided.map((game): TournamentEvent => ({ type: 'ruled', game, result: 'none' })),
    { type: 'finished', ending: 'ended_by_host' },
  );
}

function decideOnEntrant(
  state: TournamentState,
  command: CommandNamed<'rename_entrant' | 'remove_entrant'>,
  { names, host }: Context,
): Decision<TournamentEvent> {
  const found = entrantNumbered(state, command.entrant);
  if (!found || found.status === 'removed')
    return refuseFor('not_found', 'no_such_entrant', { entrant: command.entrant });
  const { number: entrant, person } = found;
  if (command.type === 'rename_entrant')
    return {
      ...accept({ type: 'entrant_renamed', entrant }),
      names: { [person]: nameFor(state, names, person, command.name) },
    };
  const live = latestWhere(
    state,
    ({ red, blue, result }) => !result && (red === entrant || blue === entrant),
  );
  return {
    ...accept<TournamentEvent>(
      { type: 'status_set', entrant, status: person === host ? 'withdrawn' : 'removed' },
      ...live.map(
        (game): TournamentEvent => ({
          type: 'ruled',
          game,
          result: gameAt(state, game)?.red === entrant ? 'blue' : 'red',
        }),
      ),
    ),
    names: person === host ? {} : { [person]: nameOnRemoval(names[person]) },
  };
}

export function decideAsHost(
  state: TournamentState,
  command: HostCommand,
  context: Context,
): Decision<TournamentEvent> {
  const { stage, levels, entrants, breakMs, games } = state;
  switch (command.type) {
    case 'seed':
      return decideSeeding(state, command);
    case 'seed_by':
      return seedBy(state, command.by, context);
    case 'deal_teams': {
      const present = bySeed(state).flatMap((entrant) => (hasLeft(entrant) ? [] : entrant.number));
      const cleared = dealTeams(
        entrants.map(({ number }) => number),
        [],
      );
      return accept({ type: 'teams_set', teams: { ...cleared, ...dealTeams(present, command.teams) } });
    }
    case 'set_team':
      return entrantNumbered(state, command.entrant)
        ? accept({ type: 'teams_set', teams: { [command.entrant]: command.team } })
        : refuseFor('not_found', 'no_such_entrant', { entrant: command.entrant });
    case 'start':
      return decideStart(state);
    case 'skip_break':
      // It names the break, so that a late tap can't skip the next.
      if (stage !== 'break' || command.games !== games.length) return refuseFor('stale', 'break_over');
      return accept({ type: 'break_set', ms: 0, paused: state.paused, skipped: true });
    case 'set_paused':
      if (stage === 'entry') return refuseFor('stale', 'not_begun');
      return accept({
        type: 'break_set',
        ms: state.rolling && stage === 'round' ? 0 : Math.min(breakMs, RESUME_MS),
        paused: command.paused,
      });
    case 'add_computer': {
      // What tells two apart comes first, where a projector doesn't cut it off.
      const { level, name = `${nickname(context.random)} (computer, ${level})` } = command;
      if (!levels.includes(level)) return refuseFor('bad_request', 'no_such_level', { levels });
      const person = `computer-${String(entrants.length + 1).padStart(13, '0')}`;
      return addEntrant(state, { person, computer: level }, name, context);
    }
    case 'rule':
      return decideRuling(state, command);
    case 'end':
      return decideEnd(state);
    default:
      return decideOnEntrant(state, command, context);
  }
}
