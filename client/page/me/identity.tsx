import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Devices } from '../../../shared/protocol/people.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { meWords as words } from '../../../shared/words/en/me.js';
import { newSecret } from '../../link.js';
import { hall } from '../connection.js';
import { become } from '../identity.js';
import { SHARE_URL } from '../links.js';
import { remember, shelf, TAB_MEMBER } from '../storage.js';
import { ConfirmButton, Dialog } from '../ui/dialog.js';
import { CopyField } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';
import { withSlots } from '../ui/text.js';
import { reporting } from '../ui/toasts.js';
import { me, useAsked } from './asking.js';
import { deviceLabel, keepRecovery, ownRecovery, recoveryLink } from './recovering.js';

const QrCode = lazy(async () => (await import('../ui/qr-code.js')).QrCode);

/** Often enough to see a phone arrive that has just scanned the code. */
const REFRESH_MS = 5000;

interface PartProps extends Devices {
  onChange(): Promise<void>;
}

function LinkDialog({ secret, onClose }: { secret: string; onClose(): void }): VNode {
  const link = recoveryLink(secret);
  return (
    <Dialog title={words.recovery.title} onClose={onClose}>
      <p>{words.recovery.keepIt}</p>
      {SHARE_URL && <QrCode text={link} />}
      <CopyField label={words.recovery.title} value={link} />
      {!SHARE_URL && (
        <p class="notice">
          {withSlots(frameWords.invite.unreachable, {
            host: <code>--host</code>,
            publicUrl: <code>--public-url</code>,
          })}
        </p>
      )}
    </Dialog>
  );
}

function Recovery({
  recoveryMadeAt,
  onChange,
  lead = words.recovery.lead,
}: PartProps & { lead?: string }): VNode {
  const [shown, show] = useState<string>();
  const [isBusy, run] = useBusy();
  const own = ownRecovery();
  async function makeLink(): Promise<void> {
    const secret = await me.newRecovery(deviceLabel());
    show(secret);
    keepRecovery({ secret, madeAt: (await me.devices()).recoveryMadeAt });
    await onChange();
  }
  const make = (): void => run(() => reporting(makeLink()));
  return (
    <section class={recoveryMadeAt === null ? 'card recovery unmade' : 'card recovery'}>
      <h2>{words.recovery.title}</h2>
      <p>{lead}</p>
      {recoveryMadeAt !== null && <small>{words.recovery.made({ at: recoveryMadeAt })}</small>}
      {recoveryMadeAt === null ? (
        <button type="button" disabled={isBusy} onClick={make}>
          {words.recovery.make}
        </button>
      ) : (
        <div class="buttons fill">
          {own?.madeAt === recoveryMadeAt && (
            <button type="button" onClick={() => show(own.secret)}>
              {words.recovery.show}
            </button>
          )}
          <ConfirmButton
            label={words.recovery.replace}
            disabled={isBusy}
            title={words.recovery.replace}
            yes={words.recovery.make}
            onConfirm={make}
          >
            {words.recovery.replacing}
          </ConfirmButton>
        </div>
      )}
      {shown && <LinkDialog secret={shown} onClose={() => show(undefined)} />}
    </section>
  );
}

/** The token stays, so that a host can still delete their rooms. */
async function forgetMe(): Promise<void> {
  if (TAB_MEMBER?.code) {
    // The member's name is with whichever device signed in last. If their code is no longer good, it is not this tab's to erase.
    const { season, code } = TAB_MEMBER;
    await hall
      .join(season)
      .then((room) => room.send({ type: 'enter', code }))
      .catch(() => undefined);
  }
  await me.forget();
  try {
    for (const key of Object.keys(shelf()))
      if (key.startsWith('duelhall:') && key !== 'duelhall:token') shelf().removeItem(key);
  } catch {
    // Forbidden storage holds nothing.
  }
  remember('forgotten', Date.now());
  location.reload();
}

function DeviceList({ devices, recoveryMadeAt, onChange }: PartProps): VNode {
  async function signOut(id: string, isThis: boolean): Promise<void> {
    await me.signOut(id);
    await (isThis ? become({ token: newSecret(), name: null }) : onChange());
  }
  // With no other way in, signing out would leave a record that nobody can reach or erase.
  const hasWayBack = devices.length > 1 || recoveryMadeAt !== null;
  return (
    <section class="card">
      <h2>{words.devices.title}</h2>
      <ul class="devices">
        {devices.map(({ id, label, addedAt, isThis }) => (
          <li key={id}>
            <span class="who">
              <bdi>{label || (isThis ? deviceLabel() : '') || words.devices.unnamed}</bdi>
              <small>
                {isThis ? words.devices.thisOne : addedAt && words.devices.added({ at: addedAt })}
              </small>
            </span>
            {hasWayBack && (
              <ConfirmButton
                class="small"
                label={words.devices.signOut}
                title={
                  isThis
                    ? words.devices.askOwn
                    : words.devices.ask({ device: label || words.devices.unnamed })
                }
                yes={words.devices.signOut}
                onConfirm={() => reporting(signOut(id, isThis))}
              >
                {isThis ? words.devices.own : words.devices.other}
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Forgetting(): VNode {
  const erasing = `${words.forget.erasing} ${TAB_MEMBER?.code ? words.forget.season : ''}`;
  return (
    <section class="card">
      <h2>{words.forget.ask}</h2>
      <p>{erasing}</p>
      <ConfirmButton
        class="small warning"
        label={words.forget.title}
        title={words.forget.ask}
        yes={words.forget.yes}
        onConfirm={() => reporting(forgetMe())}
      >
        {erasing}
      </ConfirmButton>
    </section>
  );
}

/** For a room that must outlast its host's browser. */
export function RecoveryCard({ lead }: { lead: string }): VNode | null {
  const { value, askAgain } = useAsked(() => me.devices());
  return value ? <Recovery {...value} lead={lead} onChange={askAgain} /> : null;
}

/** Being the same person on other devices, and ceasing to be. */
export function Identity(): VNode | null {
  const { value, askAgain } = useAsked(() => me.devices(), { everyMs: REFRESH_MS });
  if (!value) return null;
  return (
    <div class="identity">
      {!TAB_MEMBER && <Recovery {...value} onChange={askAgain} />}
      {!TAB_MEMBER && <DeviceList {...value} onChange={askAgain} />}
      <Forgetting />
    </div>
  );
}
