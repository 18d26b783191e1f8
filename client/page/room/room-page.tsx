import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { RefusedError } from '../../../shared/protocol/answers.js';
import type { GameName } from '../../../shared/room/game.js';
import type { RoomState } from '../../../shared/room/state.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { hall } from '../connection.js';
import { fetchPatiently } from '../fetching.js';
import { downloadPath, IS_EMBED, IS_PROJECTOR, takeFromFragment } from '../links.js';
import { forgetVisit, recordVisit } from '../storage.js';
import { useRedraw, useRemembered } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';
import { describeFailure, reporting, toast } from '../ui/toasts.js';
import { LanguageButton, TopBar } from '../ui/top-bar.js';
import { GameView, pages } from './mount.js';
import { EarlierGameBar } from './past-bar.js';
import { useGameOn } from './use-game-on.js';
import type { ViewProps } from './view.js';

const PassQuestion = lazy(async () => (await import('./passes.js')).PassQuestion);

/** The secret rides in the fragment, which reaches no server log. It leaves the address bar at once. */
let pendingPass: { secret: string | null; room?: LiveRoom } = { secret: takeFromFragment('pass') };

export function RoomPage({ typedCode }: { typedCode: string }): VNode {
  const [room, setRoom] = useState<LiveRoom>();
  const [earlier, setEarlier] = useState<RoomState | null>(null);
  const [failure, setFailure] = useState<Error>();
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const joining = hall.join(typedCode);
    const open = async (): Promise<void> => {
      const joined = await joining;
      await reporting(earlierGameOf(joined).then(setEarlier));
      // If it can't be had, its place in the page says so.
      await pages(joined.state.game)
        .preload()
        .catch(() => undefined);
      setRoom(joined);
    };
    open().catch(setFailure);
    // A room that made others is wanted in their pages too.
    return () =>
      void joining.then(
        (left) => left.state.parent && left.leave(),
        () => undefined,
      );
  }, [typedCode]);
  useLayoutEffect(() => room?.on('change', redraw), [room, redraw]);

  const ending = failure ?? room?.endedBy;
  const [cause, setCause] = useState('');
  useLayoutEffect(() => void (ending && describeFailure(ending).then(setCause)), [ending]);
  useEffect(() => {
    if (room?.endedBy?.code === 'not_found') forgetVisit(room.code);
  }, [room, room?.endedBy]);
  if (room && !ending) return <OpenRoom room={room} earlier={earlier} />;
  return (
    <>
      {(cause ? !IS_EMBED : !IS_PROJECTOR) && <TopBar />}
      <main class="message">
        <h1>
          {!cause
            ? words.room.joining
            : (ending as RefusedError | undefined)?.code === 'not_found'
              ? words.room.missing
              : words.room.wontOpen}
        </h1>
        {cause && (
          <>
            <p>{cause}</p>
            {!IS_EMBED && (
              <a class="button primary" href="./">
                {words.room.goHome}
              </a>
            )}
          </>
        )}
      </main>
    </>
  );
}

const askedGame = (): number => Number(new URLSearchParams(location.search).get('game'));

/** The state of the game that `?game=N` names, unless that is the latest. */
async function earlierGameOf(room: LiveRoom): Promise<RoomState | null> {
  const gameNumber = askedGame();
  if (!(Number.isInteger(gameNumber) && gameNumber >= 1 && gameNumber < room.summary.gameNumber)) return null;
  return (await (await fetchPatiently(downloadPath(room.code, 'state', gameNumber))).json()).state ?? null;
}

function useParent(code: string | undefined): LiveRoom | undefined {
  const [parent, setParent] = useState<LiveRoom>();
  const redraw = useRedraw();
  // Without it, the game is still whole.
  useLayoutEffect(() => void (code && hall.join(code).then(setParent, () => undefined)), [code]);
  useLayoutEffect(() => parent?.on('event', redraw), [parent, redraw]);
  return parent;
}

/** While others are seated at this device, the room as whichever of them should act sees it, or null until that is ready. */
function useSharedDevice(room: LiveRoom): [LiveRoom | null | undefined, ViewProps<GameName>['onGuest']] {
  const [tokens, setTokens] = useRemembered<Record<string, string> | null>(`guests:${room.code}`, null);
  const [shared, setShared] = useState<LiveRoom | null>(null);
  useLayoutEffect(() => {
    if (!tokens || IS_PROJECTOR) return undefined;
    const leaving = new AbortController();
    void import('../table/shared-device.js').then(({ shareRoom }) =>
      setShared(shareRoom(room, tokens, leaving.signal)),
    );
    return () => leaving.abort();
  }, [room, tokens]);
  return [
    room.members.some((person) => tokens?.[person]) ? shared : undefined,
    (person, token) => setTokens({ ...tokens, [person]: token }),
  ];
}

function OpenRoom({ room, earlier }: { room: LiveRoom; earlier: RoomState | null }): VNode {
  const { code, state, you } = room;
  const isHost = you === state.host;
  const isMember = you !== null && room.isMember;
  const role = isHost ? 'Host' : isMember ? 'Player' : 'Watcher';
  useLayoutEffect(() => {
    if (!IS_PROJECTOR && !state.parent) recordVisit({ room: code, game: state.game, role, at: Date.now() });
  }, [code, state.game, role]);

  useGameOn(room.summary.status === 'playing');

  const page = pages(state.game);
  const parent = useParent(state.parent);
  const terms = parent && pages(parent.state.game).module()?.termsOf?.(parent, code);
  const { play } = earlier ?? state;
  const gameNumber = earlier ? askedGame() : room.summary.gameNumber;
  const view = { room, play, gameNumber, isEarlier: earlier !== null, isHost, parent, terms };
  const [shared, onGuest] = useSharedDevice(room);
  const sharing = shared && { room: shared, owner: room };
  const pastBar = earlier && <EarlierGameBar room={room} shown={gameNumber} />;
  if (IS_PROJECTOR)
    return (
      <div class={IS_EMBED ? 'embed' : undefined}>
        <GameView place="projector" key={play.gameNumber} {...view} />
        {pastBar}
        {!IS_EMBED && <LanguageButton />}
      </div>
    );
  return (
    <>
      <TopBar
        title={page.title}
        name={isMember ? room.names[you] : undefined}
        isNameFixed={isMember && !isHost && Boolean(state.parent || page.module()?.fixesName?.(room))}
        onRename={isMember ? (name) => reporting(room.send({ type: 'rename', name })) : undefined}
      >
        {parent && <GameView place="escort" room={parent} made={room} />}
        <GameView place="bar" {...view} />
      </TopBar>
      {pastBar}
      {shared !== null && (
        <GameView place="room" key={play.gameNumber} {...view} onGuest={onGuest} {...sharing} />
      )}
      <PassPrompt room={room} parent={parent} />
    </>
  );
}

/** A pass is asked about once, and for the room that its link opened, though the page may move on to another. */
function PassPrompt({ room, parent }: { room: LiveRoom; parent?: LiveRoom }): VNode | null {
  const redraw = useRedraw();
  pendingPass.room ??= room;
  const offer = (secret: string | null): void => {
    pendingPass = { secret };
    redraw();
  };
  useLayoutEffect(() => {
    const onHashChange = (): void => offer(takeFromFragment('pass'));
    addEventListener('hashchange', onHashChange);
    const stop = room.on('event', (event) => {
      if (event.type === 'pass_redeemed' && event.from === room.you && !parent?.isMember)
        toast(words.room.moved);
    });
    return () => {
      removeEventListener('hashchange', onHashChange);
      stop();
    };
  }, [room, parent]);
  const { secret } = pendingPass;
  return secret ? (
    <PassQuestion key={secret} room={pendingPass.room} secret={secret} onClose={() => offer(null)} />
  ) : null;
}
