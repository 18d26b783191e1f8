import type { Names } from 'duelhall/game';
import type { Presence } from 'duelhall/kit';
import { distinctNames, nameWords } from 'duelhall/kit';
import { nameOf, unseen, withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { HOUSES } from '../../duel/dueler.js';
import { FittedName, HouseName } from '../../duel/page/emblem.js';
import { type ClubState, computerSquadsIn, type Entrant, lineupOf } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

interface RollProps {
  play: ClubState;
  names: Names;
  away: Presence['away'];
  /** The most names to show in a house, the latest kept. */
  most?: number;
  /** Draws one entrant around their label. */
  wrap?(entrant: Entrant, label: VNode): ComponentChildren;
}

/** The entrants by house. During deployment it shows who is ready, which is all that is public. */
export function Roll({
  play,
  names,
  away,
  most = Number.POSITIVE_INFINITY,
  wrap = (_, label) => label,
}: RollProps): VNode {
  const isDeploying = play.stage === 'deployment';
  const shown = distinctNames(play.entrants, names, nameWords.nameless);
  const lineup = new Set(lineupOf(play));
  const labelOf = (entrant: Entrant): VNode => {
    const mark = !lineup.has(entrant) ? 'late' : play.ready.includes(entrant.number) ? 'ready' : 'thinking';
    const name = <FittedName name={nameOf(shown, entrant.person)} />;
    return (
      <span class={`entrant ${isDeploying ? mark : ''}`}>
        {isDeploying ? withSlots(words.roll[mark], { name }, unseen) : name}
        {isDeploying && mark === 'thinking' && entrant.person in away && <small>{words.roll.away}</small>}
      </span>
    );
  };
  return (
    <div class="roll">
      {HOUSES.map((house) => {
        const members = play.entrants.filter((entrant) => entrant.house === house);
        const squads = computerSquadsIn(play, house);
        return (
          <div key={house} class={`house-${house}`}>
            <h3>
              <HouseName house={house} /> <small>{members.length}</small>
            </h3>
            <ul>
              {members.slice(-most).map((entrant) => (
                <li key={entrant.number}>{wrap(entrant, labelOf(entrant))}</li>
              ))}
              {members.length > most && (
                <li class="more">{words.roll.more({ count: members.length - most })}</li>
              )}
              {squads > 0 && <li class="more">{words.roll.computers({ count: squads })}</li>}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
