import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type {
  GameInPlay,
  GamesPage,
  PastGame,
  Profile,
  RatingPoint,
} from '../../../shared/protocol/people.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { meWords as words } from '../../../shared/words/en/me.js';
import { APP_USER } from '../connection.js';
import { REFRESH_MS } from '../home/room-lists.js';
import { pages } from '../room/mount.js';
import { HOME_PARTS } from '../room/view.js';
import { useBusy } from '../ui/hooks.js';
import { reporting } from '../ui/toasts.js';
import { TopBar } from '../ui/top-bar.js';
import { me, useAsked } from './asking.js';
import { byUrgency, GameRow } from './game-row.js';
import { Identity } from './identity.js';
import { RatingCard } from './rating-card.js';
import { changesIn } from './ratings.js';
import { RecoveryPrompt } from './recovering.js';

const GAMES_A_PAGE = 10;

const keyOf = (game?: PastGame): string => `${game?.room} ${game?.gameNumber}`;

function FinishedGames(props: { newest: GamesPage; ratings: RatingPoint[][] }): VNode {
  const [{ games, next }, setShown] = useState(props.newest);
  const [isBusy, run] = useBusy();
  const changes = new Map(props.ratings.flatMap((points) => [...changesIn(points)]));
  async function showOlder(): Promise<void> {
    const older = await me.games(next);
    setShown({ games: [...games, ...older.games], next: older.next });
  }
  return (
    <section class="room-list finished">
      <h2>{words.games.finished}</h2>
      {games.length === 0 ? (
        <div class="empty">
          <p>{words.games.none}</p>
          {[...HOME_PARTS].map(
            ([game, { FirstGameButton }]) => FirstGameButton && <FirstGameButton key={game} />,
          )}
        </div>
      ) : (
        <ul>
          {games.map((game) => (
            <GameRow key={keyOf(game)} game={game} isReplay ratingChange={changes.get(game.room)?.change} />
          ))}
        </ul>
      )}
      {next && (
        <button type="button" aria-busy={isBusy} onClick={() => run(() => reporting(showOlder()))}>
          {words.games.older}
        </button>
      )}
    </section>
  );
}

async function askRecord(): Promise<[Profile, GameInPlay[], GamesPage, RatingPoint[][]]> {
  const [profile, playing, newest] = await Promise.all([
    me.profile(),
    me.playing(),
    me.games(null, GAMES_A_PAGE),
  ]);
  return [profile, playing, newest, await Promise.all(profile.ratings.map(({ game }) => me.ratings(game)))];
}

function OwnRecord(): VNode | null {
  const { value, hasFailed, askAgain } = useAsked(askRecord, { everyMs: REFRESH_MS });
  if (!value)
    return hasFailed ? (
      <div class="message" role="alert">
        <p>{frameWords.trouble.unreachable}</p>
        <button type="button" onClick={askAgain}>
          {words.retry}
        </button>
      </div>
    ) : null;
  const [profile, playing, newest, ratings] = value;
  return (
    <>
      <div class="own-record">
        {playing.length > 0 && (
          <section class="room-list in-play">
            <h2>{words.games.inPlay}</h2>
            <ul>
              {byUrgency(playing).map((game) => (
                <GameRow key={game.room} game={game} />
              ))}
            </ul>
          </section>
        )}
        <div class="achievements">
          {profile.ratings.map((rating, index) => (
            <RatingCard
              key={rating.game}
              rating={rating}
              points={ratings[index] ?? []}
              title={pages(rating.game).title}
            />
          ))}
          {ratings.length === 0 && <RatingCard points={[]} />}
          {[...HOME_PARTS].map(
            ([game, { Achievements }]) => Achievements && <Achievements key={game} feats={profile.feats} />,
          )}
        </div>
        <FinishedGames key={keyOf(newest.games[0])} newest={newest} ratings={ratings} />
        {APP_USER === undefined && <Identity />}
      </div>
      <footer>{words.private}</footer>
      {APP_USER === undefined && (
        <RecoveryPrompt
          person={profile.person}
          hasRecord={
            playing.length + newest.games.length + ratings.length + profile.feats.length > 0 ||
            Object.keys(profile.progress).some((key) => key !== 'lesson')
          }
        />
      )}
    </>
  );
}

/** One's own page. */
export function MePage(): VNode {
  return (
    <>
      <TopBar title={frameWords.topBar.yourPage} />
      <main class="me">
        <OwnRecord />
      </main>
    </>
  );
}
