import type { PersonId } from 'duelhall/game';
import { accept, type Context, type Decision, type Draft } from 'duelhall/game';
import { refuseFor } from 'duelhall/kit';
import { deployAll, type Squad } from '../squads.js';
import { clubFold } from './fold.js';
import type { ClubEvent, CommandNamed } from './schemas.js';
import { type ClubState, deployerOf, type Entrant, lineupOf, planKey, squadRulesOf } from './state.js';

/** A house in one tournament. Only those with a squad in it belong, so a latecomer can't spy. */
export function audienceOf({ gameNumber }: ClubState, { house }: Entrant): string {
  return `house:${gameNumber}:${house}`;
}

export function decideDeploy(
  state: ClubState,
  { squad, ready }: CommandNamed<'deploy'>,
  sender: PersonId,
  context: Context,
): Decision<ClubEvent> {
  if (state.stage !== 'deployment') return refuseFor('stale', 'not_deploying');
  const entrant = deployerOf(state, sender);
  if (!entrant) return refuseFor('forbidden', 'no_squad');
  const { squadSize, energy, least = 0, most = energy, closed = [] } = squadRulesOf(state, entrant.number);
  if (squad.length !== squadSize)
    return refuseFor('bad_request', 'wrong_squad_size', { expected: squadSize, sent: squad.length });
  const spent = squad.reduce((sum, dueler) => sum + dueler.energy, 0);
  if (spent !== energy)
    return refuseFor('bad_request', 'wrong_squad_energy', { expected: energy, sent: spent });
  if (squad.some((dueler) => dueler.energy < least || dueler.energy > most))
    return refuseFor('bad_request', 'wrong_dueler_energy', { least, most });
  const lane = squad.find((dueler) => closed.includes(dueler.lane))?.lane;
  if (lane !== undefined) return refuseFor('bad_request', 'lane_closed', { lane });

  const seal = { audience: audienceOf(state, entrant), key: planKey(state, entrant.number), data: squad };
  const planned: Draft<ClubEvent> = { type: 'planned', entrant: entrant.number, ready, seal };
  const unseal = (key: string): unknown => (key === seal.key ? squad : context.unseal(key));
  return accept<ClubEvent>(planned, ...revealIfAllReady(state, planned, { ...context, unseal }));
}

/** The reveal, if `event` leaves nobody to wait for. */
export function revealIfAllReady(state: ClubState, event: ClubEvent, context: Context): ClubEvent[] {
  const after = clubFold.apply(state, { ...event, at: context.now });
  return after.stage === 'deployment' && after.ready.length === after.lineup.length
    ? [revealed(after, context)]
    : [];
}

/** A plan that was saved counts, whether or not its owner said they were ready. */
export function revealed(state: ClubState, { unseal, random }: Context): ClubEvent {
  const plans = lineupOf(state).map(({ number, house }) => ({
    entrant: number,
    house,
    purse: state.twist?.purseOf?.[number],
    squad: (unseal(planKey(state, number)) as Squad | undefined) ?? null,
  }));
  return { type: 'revealed', deployed: deployAll(plans, { ...state.settings, ...state.twist }, random) };
}
