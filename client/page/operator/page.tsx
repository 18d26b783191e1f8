import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { operatorWords as words } from '../../../shared/words/en/operator.js';
import { safetyWords } from '../../../shared/words/en/safety.js';
import type { GamePages } from '../room/view.js';
import { PasswordForm } from '../ui/password-form.js';
import { toast } from '../ui/toasts.js';
import { TopBar } from '../ui/top-bar.js';
import { BlockButton } from './block-dialog.js';
import { type Desk, useDesk } from './desk.js';
import { Rooms } from './rooms.js';

function ListCard({
  title,
  rows,
  children,
}: {
  title: string;
  rows: VNode[];
  children?: ComponentChildren;
}): VNode {
  return (
    <section class="card">
      <header>
        <h2>{title}</h2>
        {children}
      </header>
      {rows.length === 0 ? <p>{words.none}</p> : <ul class="rows">{rows}</ul>}
    </section>
  );
}

function Reports({ desk }: { desk: Desk }): VNode {
  const rows = desk.reports.map(({ room, reason, text, at }, index) => (
    <li key={index}>
      <div>
        <p>
          <strong translate={false}>{room}</strong>
          <span>{safetyWords.report.reasons[reason]}</span>
          <small>{words.time({ at })}</small>
        </p>
        <bdi>{text}</bdi>
        <p>
          <button
            type="button"
            class="link"
            onClick={() => desk.setSearch({ text: room, onlyListed: false })}
          >
            {words.reports.look}
          </button>
          <button type="button" class="link" onClick={() => desk.carryOut(desk.office.act('dismiss', room))}>
            {words.reports.dismiss}
          </button>
        </p>
      </div>
    </li>
  ));
  return <ListCard title={words.reports.title} rows={rows} />;
}

function Target({ desk, target }: { desk: Desk; target: string }): VNode {
  const name = desk.names[target];
  return name ? <bdi title={target}>{name}</bdi> : <code>{target}</code>;
}

function Blocks({ desk }: { desk: Desk }): VNode {
  const rows = desk.blocks.map(({ kind, target, until }) => (
    <li key={target}>
      <p>
        <span>{words.blocks.kinds[kind]}</span>
        <Target desk={desk} target={target} />
        <small>{words.blocks.until({ at: until })}</small>
        <button type="button" class="link" onClick={() => desk.carryOut(desk.office.act('unblock', target))}>
          {words.blocks.lift}
        </button>
      </p>
    </li>
  ));
  return (
    <ListCard title={words.blocks.title} rows={rows}>
      <BlockButton desk={desk} />
    </ListCard>
  );
}

function Log({ desk }: { desk: Desk }): VNode {
  const rows = desk.acts.map(({ act, target, at }, index) => (
    <li key={index}>
      <p>
        <span>{words.log.acts[act]}</span>
        <Target desk={desk} target={target} />
        <small>{words.time({ at })}</small>
      </p>
    </li>
  ));
  return <ListCard title={words.log.title} rows={rows} />;
}

function SignedIn({
  secret,
  pages,
  onSignOut,
}: {
  secret: string;
  pages: GamePages;
  onSignOut(): void;
}): VNode | null {
  const desk = useDesk(secret, onSignOut);
  return (
    desk && (
      <>
        <div class="buttons">
          <button type="button" class="small" onClick={() => desk.setSearch({ ...desk.search })}>
            {words.refresh}
          </button>
          <button type="button" class="small" onClick={onSignOut}>
            {words.signOut}
          </button>
        </div>
        <div>
          <Reports desk={desk} />
          <Rooms desk={desk} pages={pages} />
        </div>
        <div>
          <Blocks desk={desk} />
          <Log desk={desk} />
        </div>
      </>
    )
  );
}

/** The secret is in no storage, so a reload asks for it again. A password manager can fill it in. */
export function OperatorPage({ pages }: { pages: GamePages }): VNode {
  const [secret, setSecret] = useState('');
  return (
    <>
      <TopBar title={words.title} />
      <main class={secret ? 'operator' : 'message'}>
        {secret ? (
          <SignedIn secret={secret} pages={pages} onSignOut={() => setSecret('')} />
        ) : (
          <PasswordForm
            label={words.secret}
            button={words.signIn}
            onSubmit={(typed) => {
              toast('');
              setSecret(typed.trim());
            }}
          />
        )}
      </main>
    </>
  );
}
