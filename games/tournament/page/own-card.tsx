import { cleanName, isWaiting } from 'duelhall/game';
import { frameWords, MAX_NAME_LENGTH } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import {
  ConfirmButton,
  Form,
  OwnKnock,
  ownName,
  setOwnName,
  TAB_MEMBER,
  useBusy,
  useRemembered,
  wakeSpeaker,
} from 'duelhall/view';
import type { VNode } from 'preact';
import {
  bracketIn,
  type Entrant,
  entrantOf,
  isAllPaired,
  isDrawn,
  isKnockout,
  latestGames,
  liveGameOf,
  type TournamentState,
  takesNewcomers,
} from '../room/state.js';
import { stillIn } from '../schedules.js';
import type { Standing } from '../standings.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { RoomLink } from './wording.js';

type Props = ViewProps<'tournament'>;

export function EntryForm(props: Props): VNode {
  const { room, play, send, isHost } = props;
  const isGenerated = !isHost && play.door.naming === 'generated';
  const [typed, setName] = useRemembered<string | null>(`entry-name:${room.code}`, null);
  const name = typed ?? ownName();
  const [isBusy, run] = useBusy();
  const onSubmit = (): void => {
    if (cleanName(name) === '') {
      setName('');
      return;
    }
    // The chime of a new round needs this gesture.
    wakeSpeaker();
    run(async () => {
      // A name that waits for the host goes nowhere else.
      if (!(await send({ type: 'enter', name })) || isWaiting(room.state.play, room.you)) return;
      setOwnName(cleanName(name));
      setName(null);
    });
  };
  return (
    <Form class="card own" onSubmit={onSubmit}>
      <OwnKnock {...props} />
      {isGenerated ? (
        <p>{frameWords.door.generated}</p>
      ) : (
        <label for="entry-name">{isHost ? words.own.hostPlays : words.own.name}</label>
      )}
      <div class="joined">
        <input
          id="entry-name"
          hidden={isGenerated}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button
          type="submit"
          class={isHost ? '' : 'primary'}
          disabled={isBusy || !room.isLive || name === ''}
        >
          {words.own.enter}
        </button>
      </div>
      {play.stage !== 'entry' && !play.rolling && <small>{words.own.late}</small>}
    </Form>
  );
}

export function hasGamesAhead(play: TournamentState, entrant: Entrant): boolean {
  if (takesNewcomers(play)) return true;
  if (!isDrawn(play, entrant)) return false;
  return isKnockout(play)
    ? stillIn(bracketIn(play)).includes(entrant.number)
    : Boolean(play.finals) || !isAllPaired(play);
}

function describeOwn(play: TournamentState, entrant: Entrant): string {
  const { status, number, person } = entrant;
  if (liveGameOf(play, person)) return words.own.playing;
  if (status === 'withdrawn') return words.own.statuses[status];
  if (status === 'in' && latestGames(play).some(({ red, blue }) => red === number && blue === null))
    return words.own.bye;
  if (!hasGamesAhead(play, entrant))
    return play.format === 'knockout' ? words.own.knockedOut : words.own.lastPlayed;
  if (status !== 'absent' && !isKnockout(play) && isAllPaired(play)) return words.own.mayQualify;
  if (status === 'resting' && play.rolling) return words.own.onBreak;
  if (status !== 'in') return words.own.statuses[status];
  if (play.stage === 'entry') return play.startsAt === undefined ? words.own.waiting : words.own.between;
  const isPaired = latestGames(play).some(({ red, blue }) => red === number || blue === number);
  return play.stage === 'round' && !play.rolling && !isPaired ? words.own.unpaired : words.own.between;
}

/** Where this person stands, and what they can say about it. */
export function OwnCard({ standings, ...props }: Props & { standings: Standing[] }): VNode | null {
  const { room, play, send, isHost } = props;
  const entrant = entrantOf(play, room.you);
  if (entrant?.status === 'removed')
    return (
      <p class="notice own" role="status">
        {words.own.statuses.removed}
      </p>
    );
  if (play.stage === 'finished') {
    const own = standings.find((standing) => standing.entrant === entrant);
    return own ? (
      <p class="notice own">{words.own.finishedAs({ rank: own.rank, count: standings.length })}</p>
    ) : null;
  }
  // In a season, that card has the way in, and the way back to a place that another device has.
  const hasPlace = Object.values(play.season?.members ?? {}).some(
    ({ member }) => member === TAB_MEMBER?.member,
  );
  if (!entrant && play.season && !isHost && (hasPlace || takesNewcomers(play))) return null;
  if (!entrant)
    return takesNewcomers(play) ? (
      <EntryForm {...props} />
    ) : isHost ? null : (
      <p class="notice own">{words.own.tooLate}</p>
    );

  const { status } = entrant;
  const board = liveGameOf(play, room.you)?.room;
  const canChange = hasGamesAhead(play, entrant);
  return (
    <section class={board || (canChange && status === 'absent') ? 'card own prompt' : 'card own'}>
      <p role="status">{describeOwn(play, entrant)}</p>
      {board && (
        <RoomLink code={board} class="button primary large">
          {words.own.toBoard}
        </RoomLink>
      )}
      {canChange && (
        <div class="buttons fill">
          {status !== 'in' && (
            <button type="button" class="primary" data-once onClick={() => send({ type: 'come_back' })}>
              {words.own.comeBack}
            </button>
          )}
          {status === 'in' && !isKnockout(play) && !isAllPaired(play) && play.stage !== 'entry' && (
            <button type="button" class="small" data-once onClick={() => send({ type: 'sit_out' })}>
              {play.rolling ? words.own.takeBreak : words.own.sitOut}
            </button>
          )}
          {status !== 'withdrawn' && (
            <ConfirmButton
              class="small"
              label={words.own.withdraw}
              title={words.own.askWithdraw}
              yes={words.own.yesWithdraw}
              onConfirm={() => send({ type: 'withdraw' })}
            >
              {
                words.own.withdrawing[
                  play.stage === 'entry'
                    ? 'early'
                    : isKnockout(play)
                      ? 'knockout'
                      : play.format === 'rolling'
                        ? 'swiss'
                        : play.format
                ]
              }
            </ConfirmButton>
          )}
        </div>
      )}
    </section>
  );
}
