import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ListedMember } from '../../../shared/room/season-entry.js';
import { memberWords as words } from '../../../shared/words/en/members.js';
import { Hall } from '../../hall.js';
import { newSecret } from '../../link.js';
import { roomPath, SERVICE_URL, takeFromFragment } from '../links.js';
import { useAsked } from '../me/asking.js';
import { TAB_MEMBER } from '../storage.js';
import { Form } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { withSlots } from '../ui/text.js';
import { describeFailure } from '../ui/toasts.js';
import { wakeSpeaker } from '../ui/use-alert.js';

/** The same for each try, so that the limit on one person's guesses holds. */
const token = newSecret();

/** Leaves nothing of whoever had this tab. With no values, it is the browser's own again. */
function startAfresh(values: object = {}): void {
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith('duelhall:')) sessionStorage.removeItem(key);
  for (const [key, value] of Object.entries(values))
    sessionStorage.setItem(`duelhall:${key}`, JSON.stringify(value));
  location.reload();
}

async function signIn(season: string, code: string): Promise<void> {
  const own = new Hall(SERVICE_URL, {}, { token });
  try {
    const room = await own.join(season);
    let member: unknown;
    room.on('event', (event) => {
      if ('member' in event && 'person' in event && event.person === room.you) member = event.member;
    });
    await room.send({ type: 'enter', code });
    startAfresh({ member: { season, member, code }, token, name: room.names[room.you ?? ''] });
  } finally {
    own.close();
  }
}

function CodeForm({ season, isHidden }: { season: string; isHidden: boolean }): VNode | null {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const [isBusy, run] = useBusy();
  const tryCode = (code: string): void =>
    run(() => signIn(season, code).catch(async (error) => setProblem(await describeFailure(error))));
  useLayoutEffect(() => {
    const takeScanned = (): void => {
      const scanned = takeFromFragment('member');
      if (scanned) tryCode(scanned);
    };
    takeScanned();
    addEventListener('hashchange', takeScanned);
    return () => removeEventListener('hashchange', takeScanned);
  }, []);
  if (isHidden && !problem) return null;
  return (
    <Form class="setup" onSubmit={() => tryCode(typed)}>
      <label for="member-code">{words.code}</label>
      <div class="joined">
        <input
          id="member-code"
          value={typed}
          placeholder="····-····"
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem('');
          }}
        />
        <button type="submit" class="primary" disabled={isBusy || typed.trim() === ''}>
          {words.signIn}
        </button>
      </div>
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
    </Form>
  );
}

interface MemberCardProps {
  season: string;
  /** The room that is shown, which may be the season itself. */
  code: string;
  /** The host is asked for no code, and nobody is once an event is over. A scanned slip still signs in. */
  asksCode: boolean;
  /** Whether this member can enter here, or take their place over from another device. */
  canEnter?(member: number): boolean;
  send?(command: { type: 'enter'; code: string }): Promise<boolean>;
  /** A guest's way in, while there is one. */
  children?: ComponentChildren;
}

/** Who of a season is at this tab, and the way to be somebody else. */
export function MemberCard({ season, code, asksCode, canEnter, send, children }: MemberCardProps): VNode {
  const own = TAB_MEMBER?.season === season ? TAB_MEMBER : null;
  const [isBusy, run] = useBusy();
  // As when the code has been replaced.
  const [wasRefused, setRefused] = useState(false);
  const { value: found } = useAsked(async () => {
    const list = own?.code && (await (await fetch(`api/rooms/${season}/members.json`)).json());
    return (
      (list?.members as ListedMember[] | undefined)?.find(({ member }) => member === own?.member) ?? null
    );
  });
  const name = found && <bdi>{found.name ?? words.nameless(found)}</bdi>;
  const enter = (): void => {
    // The chime of a new round needs this gesture.
    wakeSpeaker();
    run(async () => setRefused(!(await send?.({ type: 'enter', code: own?.code ?? '' }))));
  };
  return (
    <section class="card own member-card">
      {own && found !== undefined && (
        <div class="heading">
          <h2>{name ? withSlots(words.hello, { name }) : own.code ? words.gone : words.isGuest}</h2>
          <button type="button" class="link" onClick={() => startAfresh()}>
            {words.signOut}
          </button>
        </div>
      )}
      {found && name && canEnter?.(found.member) && (
        <button type="button" class="primary large" disabled={isBusy} onClick={enter}>
          <span>{withSlots(words.enter, { name })}</span>
        </button>
      )}
      <CodeForm season={season} isHidden={own ? !wasRefused : !asksCode} />
      {own && !own.code && children}
      {!own && asksCode && children && (
        <button type="button" class="link" onClick={() => startAfresh({ member: { season }, token })}>
          {words.guest}
        </button>
      )}
      {code !== season && <a href={roomPath(season)}>{words.season}</a>}
    </section>
  );
}
