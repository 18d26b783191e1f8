import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { operatorWords as words } from '../../../shared/words/en/operator.js';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { PasswordForm } from '../ui/password.js';
import { toast } from '../ui/toasts.js';
import { TopBar } from '../ui/top-bar.js';
import { BlockButton, type Dashboard, useDashboard } from './dashboard.js';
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

function Reports({ dashboard }: { dashboard: Dashboard }): VNode {
  const rows = dashboard.reports.map(({ room, reason, text, at }, index) => (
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
            onClick={() => dashboard.setSearch({ text: room, onlyListed: false })}
          >
            {words.reports.look}
          </button>
          <button
            type="button"
            class="link"
            onClick={() => dashboard.carryOut(dashboard.operator.act('dismiss', room))}
          >
            {words.reports.dismiss}
          </button>
        </p>
      </div>
    </li>
  ));
  return <ListCard title={words.reports.title} rows={rows} />;
}

function Target({ dashboard, target }: { dashboard: Dashboard; target: string }): VNode {
  const name = dashboard.names[target];
  return name ? <bdi title={target}>{name}</bdi> : <code>{target}</code>;
}

function Blocks({ dashboard }: { dashboard: Dashboard }): VNode {
  const rows = dashboard.blocks.map(({ kind, target, until }) => (
    <li key={target}>
      <p>
        <span>{words.blocks.kinds[kind]}</span>
        <Target dashboard={dashboard} target={target} />
        <small>{words.blocks.until({ at: until })}</small>
        <button
          type="button"
          class="link"
          onClick={() => dashboard.carryOut(dashboard.operator.act('unblock', target))}
        >
          {words.blocks.lift}
        </button>
      </p>
    </li>
  ));
  return (
    <ListCard title={words.blocks.title} rows={rows}>
      <BlockButton dashboard={dashboard} />
    </ListCard>
  );
}

function Log({ dashboard }: { dashboard: Dashboard }): VNode {
  const rows = dashboard.acts.map(({ act, target, at }, index) => (
    <li key={index}>
      <p>
        <span>{words.log.acts[act]}</span>
        <Target dashboard={dashboard} target={target} />
        <small>{words.time({ at })}</small>
      </p>
    </li>
  ));
  return <ListCard title={words.log.title} rows={rows} />;
}

function SignedIn({ secret, onSignOut }: { secret: string; onSignOut(): void }): VNode | null {
  const dashboard = useDashboard(secret, onSignOut);
  return (
    dashboard && (
      <>
        <div class="buttons">
          <button type="button" class="small" onClick={() => dashboard.setSearch({ ...dashboard.search })}>
            {words.refresh}
          </button>
          <button type="button" class="small" onClick={onSignOut}>
            {words.signOut}
          </button>
        </div>
        <div>
          <Reports dashboard={dashboard} />
          <Rooms dashboard={dashboard} />
        </div>
        <div>
          <Blocks dashboard={dashboard} />
          <Log dashboard={dashboard} />
        </div>
      </>
    )
  );
}

/** The secret is in no storage, so a reload asks for it again. A password manager can fill it in. */
export function OperatorPage(): VNode {
  const [secret, setSecret] = useState('');
  return (
    <>
      <TopBar title={words.title} />
      <main class={secret ? 'operator' : 'message'}>
        {secret ? (
          <SignedIn secret={secret} onSignOut={() => setSecret('')} />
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
