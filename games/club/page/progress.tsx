import type { Names } from 'duelhall/game';
import { distinctNames, minutesAndSeconds, nameWords, type Presence } from 'duelhall/kit';
import { LOW_TIME_MS, nameOf, Timer, unseen, useTicking, type ViewProps, withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HOUSES } from '../../duel/dueler.js';
import { FittedName, HouseName } from '../../duel/page/emblem.js';
import { type Show, useShow } from '../../duel/page/use-show.js';
import {
  awaitedIn,
  type ClubState,
  computerSquadsIn,
  type Entrant,
  expectedRevealAt,
  lineupOf,
  rosterOf,
} from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

// How the night stands, on a phone and on the projector alike: who has entered, who is ready, and the time left.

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

export function Countdown({ room, play }: ViewProps<'club'>): VNode {
  useTicking(250);
  const revealAt = expectedRevealAt(play, room.presence.away) ?? 0;
  const leftMs = Math.max(0, revealAt - room.now());
  return (
    <Timer
      class="countdown"
      label={words.deployment.countdown}
      face={minutesAndSeconds(Math.ceil(leftMs / 1000))}
      isLow={leftMs < LOW_TIME_MS}
      isUnsure={!room.isLive}
    />
  );
}

export function describeReadiness({ ready, lineup }: ViewProps<'club'>['play']): string {
  return words.deployment.readiness({ ready: ready.length, count: lineup.length });
}

const MOST_AWAITED_NAMED = 6;

/** Who is not ready yet, and which of them have left. */
export function Awaited({ room, play }: ViewProps<'club'>): VNode {
  const shown = distinctNames(play.entrants, room.names, nameWords.nameless);
  const people = awaitedIn(play).map(({ person }) => person);
  const away = people.filter((person) => person in room.presence.away);
  const here = people.filter((person) => !away.includes(person));
  const named = (some: string[]): { names: string[]; count: number } => ({
    names: some.slice(0, MOST_AWAITED_NAMED).map((person) => nameOf(shown, person)),
    count: some.length,
  });
  return (
    <div class="notice awaited">
      {here.length > 0 && <p>{words.deployment.planning(named(here))}</p>}
      {away.length > 0 && <p>{words.deployment.away(named(away))}</p>}
      {away.length > 0 && !play.notBefore && (
        <small>{words.deployment.awayLimit({ seconds: Math.round(play.awayMs / 1000) })}</small>
      )}
    </div>
  );
}

export function useClubShow(props: ViewProps<'club'>): Show {
  const {
    room: { names },
    play,
  } = props;
  const roster = useMemo(() => rosterOf(play, names, nameWords), [play.deployed, play.entrants, names]);
  return useShow(roster, props);
}
