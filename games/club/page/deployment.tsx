import { distinctNames, itemAt, nameWords, range } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { nameOf, useBusy, withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GRID_SIZE, HOUSE_STEPS, startingSquare } from '../../duel/dueler.js';
import { HouseName } from '../../duel/page/emblem.js';
import { Grid } from '../../duel/page/grid.js';
import { HOUSE_ARROWS } from '../../duel/page/scoreboard.js';
import { sceneAt } from '../../duel/replay.js';
import { type Entrant, lineupOf, planKey, squadRulesOf } from '../room/state.js';
import { type Squad, withEnergy } from '../squads.js';
import { clubWords as words } from '../words/en/club.js';
import { Countdown, describeReadiness } from './progress.js';
import { TwistNotice } from './twist-notice.js';
import { usePlan } from './use-plan.js';

/** An entrant's screen during deployment: their own plan, over their housemates'. */
export function Deployment({ entrant, ...props }: ViewProps<'club'> & { entrant: Entrant }): VNode {
  const { room, play } = props;
  const { house } = entrant;
  const plan = usePlan(props, entrant);
  const { squad } = plan;
  const rules = squadRulesOf(play, entrant.number);
  const [chosen, setChosen] = useState(0);
  const [settled, setSettled] = useState<number[]>([]);
  const [isBusy, run] = useBusy();

  const names = distinctNames(play.entrants, room.names, nameWords.nameless);
  const housemates = lineupOf(play).filter((other) => other.house === house && other !== entrant);
  // All in a lane start on its edge square, but are drawn in a row from it, so that each can be read.
  const queued = range(GRID_SIZE).fill(0);
  const [dx, dy] = HOUSE_STEPS[house];
  const roster = [entrant, ...housemates].flatMap((owner) => {
    const planned =
      owner === entrant ? squad : (room.sealed[planKey(play, owner.number)] as Squad | undefined);
    return (planned ?? []).map(({ energy, lane }, index) => {
      const depth = Math.min(itemAt(queued, lane), GRID_SIZE - 1);
      queued[lane] = depth + 1;
      const { x, y } = startingSquare(house, lane);
      const name =
        owner === entrant ? words.deployment.token({ number: index + 1 }) : nameOf(names, owner.person);
      return { name, house, energy, x: x + dx * depth, y: y + dy * depth };
    });
  });
  const place = (lane: number): void => {
    plan.change(squad.map((dueler, index) => (index === chosen ? { ...dueler, lane } : dueler)));
    setChosen((chosen + 1) % squad.length);
  };
  const setEnergy = (index: number, energy: number): void => {
    plan.change(withEnergy(squad, index, energy, settled, rules));
    setSettled([...settled.filter((each) => each !== index), index]);
  };

  return (
    <>
      <div class="seats deploy-bar">
        <HouseName house={house} />
        <Countdown {...props} />
        <span>{describeReadiness(play)}</span>
        {plan.isSaved || room.isLive ? (
          <small>{words.deployment.secret}</small>
        ) : (
          <small class="warning">{words.deployment.offline}</small>
        )}
      </div>
      <Grid scene={sceneAt(roster, [], 0)} own={new Set(range(squad.length))}>
        <fieldset class={`edge heading-${house}`} aria-label={words.deployment.edge}>
          {range(GRID_SIZE).map((lane) => (
            <button
              key={lane}
              type="button"
              aria-label={words.deployment.put({ number: chosen + 1, ...startingSquare(house, lane) })}
              disabled={rules.closed?.includes(lane)}
              onClick={() => place(lane)}
            >
              <span aria-hidden="true">{rules.closed?.includes(lane) ? '×' : HOUSE_ARROWS[house]}</span>
            </button>
          ))}
        </fieldset>
      </Grid>
      <div class="controls">
        {play.twist && <TwistNotice twist={play.twist} />}
        <p class="hint">
          {words.deployment.hint({ number: chosen + 1, energy: rules.energy })}{' '}
          {new Set(squad.map(({ lane }) => lane)).size < squad.length && words.deployment.queued}
        </p>
        <ol class="squad">
          {squad.map(({ energy, lane }, index) => (
            <li key={index}>
              <button
                type="button"
                class="small"
                aria-label={words.deployment.inLaneSpoken({ number: index + 1, lane })}
                aria-pressed={index === chosen}
                onClick={() => setChosen(index)}
              >
                {withSlots(words.deployment.inLane, { number: <b>{index + 1}</b>, lane })}
              </button>
              <input
                type="range"
                aria-label={words.deployment.energy({ number: index + 1 })}
                min={0}
                max={rules.most ?? rules.energy}
                value={energy}
                disabled={squad.length === 1}
                onInput={(event) => setEnergy(index, event.currentTarget.valueAsNumber)}
              />
              <b aria-hidden="true">{energy}</b>
            </li>
          ))}
        </ol>
        <button
          type="button"
          class={plan.isReady ? 'readiness' : 'readiness primary'}
          disabled={!room.isLive}
          aria-disabled={isBusy}
          data-once
          onClick={() => run(() => plan.setReady(!plan.isReady))}
        >
          {plan.isReady ? words.deployment.unready : words.deployment.ready}
        </button>
      </div>
    </>
  );
}
