import { accept, type Context, type Decision } from 'duelhall/game';
import { itemAt, refuseFor } from 'duelhall/kit';
import { decidePace } from '../../duel/room/decisions.js';
import { drawTwist, TWISTS, type Twist } from '../twists.js';
import { revealed } from './deployment.js';
import { refuseIfTooLarge } from './entry.js';
import type { ClubCommand, ClubEvent, CommandNamed, Settings } from './schemas.js';
import { type ClubState, earlyRevealAt, isBetweenTournaments, rosterOf } from './state.js';

type HostCommand = Exclude<
  ClubCommand,
  CommandNamed<'enter' | 'deploy' | 'predict' | 'rename_entrant' | 'remove_entrant' | 'withdraw'>
>;

const IN_PLAY = refuseFor('stale', 'tournament_in_play');
const NOT_DEPLOYING = refuseFor('stale', 'not_deploying');

export function settingsWith(settings: Settings, changes: Partial<Settings>): Settings {
  const { squadSize = settings.squadSize, energy = settings.energy } = changes;
  const { deployMs = settings.deployMs, tournaments = settings.tournaments } = changes;
  const { twists = settings.twists } = changes;
  return { squadSize, energy, deployMs, tournaments, twists };
}

/** In turn, so that a cup of three has each once. */
function nextTwist({ stage, gameNumber, settings, entrants }: ClubState, { random }: Context): Twist {
  const begun = stage === 'entry' ? gameNumber - 1 : gameNumber;
  return drawTwist(itemAt(TWISTS, begun % TWISTS.length), settings, entrants, random);
}

/** How the host steers a club night from stage to stage. */
export function decideAsHost(state: ClubState, command: HostCommand, context: Context): Decision<ClubEvent> {
  const { stage } = state;
  switch (command.type) {
    case 'set_entry':
      return accept({ type: 'entry_set', open: command.open });
    case 'configure': {
      if (!isBetweenTournaments(state)) return IN_PLAY;
      const settings = settingsWith(state.settings, command);
      return (
        refuseIfTooLarge(state.entrants, settings.squadSize, 'squads') ??
        accept({ type: 'configured', settings })
      );
    }
    case 'open_deployment':
      if (!isBetweenTournaments(state)) return IN_PLAY;
      if (stage === 'finale' || state.cup.played >= state.settings.tournaments)
        return refuseFor('stale', 'cup_played_out');
      if (state.entrants.length === 0) return refuseFor('forbidden', 'no_entrants');
      return accept({
        type: 'deployment_opened',
        ...(state.settings.twists && { twist: nextTwist(state, context) }),
      });
    case 'extend': {
      if (stage !== 'deployment') return NOT_DEPLOYING;
      // The time is added to the countdown that is showing, which somebody's absence may have cut short.
      const from = Math.max(earlyRevealAt(state, context.awaySince) ?? 0, state.notBefore ?? 0, context.now);
      return accept({ type: 'extended', ms: command.ms, notBefore: from + command.ms });
    }
    case 'reveal':
      return stage === 'deployment' ? accept(revealed(state, context)) : NOT_DEPLOYING;
    case 'finish_cup':
      if (stage === 'tournament' && state.phase === 'finished') return accept({ type: 'cup_finished' });
      return refuseFor('stale', 'cup_cannot_end');
    case 'new_cup':
      if (state.season) return refuseFor('forbidden', 'one_cup_in_season');
      return stage === 'finale' ? accept({ type: 'cup_opened' }) : refuseFor('stale', 'cup_not_over');
    default:
      if (stage !== 'tournament' && command.type !== 'set_speed') return refuseFor('stale', 'no_tournament');
      return decidePace(rosterOf(state, {}), state, command, context.now);
  }
}
