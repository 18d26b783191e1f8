import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clubWords as words } from '../../../shared/words/en/club.js';
import { ProjectedTournament } from '../duel/projector.js';
import { JoinSign } from '../room/invite.js';
import type { ViewProps } from '../room/view.js';
import { Countdown, describeReadiness } from './countdown.js';
import { Roll } from './roll.js';
import { describeProgress, EntrantTable, Finale, HouseTable } from './standings.js';
import { useClubShow } from './use-club-show.js';

const NAMES_A_HOUSE = 24;
const SMALLEST_FIT = 0.5;
/** One very long name is cut, rather than make all the others hard to read. */
const SMALLEST_FOR_A_NAME = 0.75;

const isCut = (name: Element): boolean => name.scrollWidth > name.clientWidth;

/** Nobody can scroll a projector, so this shrinks its text until all of it is in view. */
function Fit({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  function fit(): void {
    const element = box.current;
    for (let scale = 1; element && scale >= SMALLEST_FIT; scale -= 0.04) {
      element.style.fontSize = `${scale}em`;
      const isTooTall = (element.firstElementChild as HTMLElement).offsetHeight > element.clientHeight;
      const cutsNames =
        scale > SMALLEST_FOR_A_NAME && [...element.querySelectorAll('.fitted span')].some(isCut);
      if (!isTooTall && !cutsNames) return;
    }
  }
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, []);
  return (
    <div ref={box} class="fit">
      <div>{children}</div>
    </div>
  );
}

export function Projector(props: ViewProps<'club'>): VNode {
  const { room, play } = props;
  const show = useClubShow(props);
  if (play.stage === 'tournament') {
    const ending = (
      <Fit>
        <h2>{describeProgress(play)}</h2>
        <HouseTable {...props} />
        <EntrantTable {...props} most={3} />
      </Fit>
    );
    return <ProjectedTournament show={show} play={play} code={room.code} ending={ending} />;
  }
  if (play.stage === 'finale')
    return (
      <main class="projector halves">
        <Finale {...props} />
        <Fit>
          <HouseTable {...props} />
          <EntrantTable {...props} most={6} />
        </Fit>
      </main>
    );
  return (
    <main class={`projector gathering ${play.stage}`}>
      <div class="herald">
        {play.stage === 'entry' ? (
          <h2>{play.entryOpen ? words.entry.title : words.entry.closed}</h2>
        ) : (
          <>
            <h2>{words.deployment.projected}</h2>
            <Countdown {...props} />
          </>
        )}
        <p>
          {play.stage === 'entry'
            ? words.roll.count({ count: play.entrants.length })
            : describeReadiness(play)}
        </p>
        <JoinSign code={room.code} />
      </div>
      <Fit>
        <Roll play={play} names={room.names} away={room.presence.away} most={NAMES_A_HOUSE} />
      </Fit>
    </main>
  );
}
