import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RefusedError } from '../../../shared/protocol/answers.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { meWords } from '../../../shared/words/en/me.js';
import { refusalWords } from '../../../shared/words/en/refusals.js';
import { Person } from '../../person.js';
import { become } from '../identity.js';
import { SERVICE_URL, SHARE_URL } from '../links.js';
import { recall, remember } from '../storage.js';
import { Dialog } from '../ui/dialog.js';
import { useBusy, useRemembered } from '../ui/hooks.js';
import { describeFailure } from '../ui/toasts.js';
import { me } from './asking.js';

/** The server can't show a secret again, so the device that made it keeps it. */
interface OwnRecovery {
  secret: string;
  madeAt: number | null;
}

export const ownRecovery = (): OwnRecovery | null => recall<OwnRecovery | null>('recovery', null);
export const keepRecovery = (recovery: OwnRecovery): void => remember('recovery', recovery);

/** The secret rides in the fragment, which reaches no server log. */
export const recoveryLink = (secret: string): string => `${SHARE_URL ?? SERVICE_URL}/me#recover=${secret}`;
export const secretInAddress = (): string | null =>
  new URLSearchParams(location.hash.slice(1)).get('recover');

// Each in an order in which the first match is right: Edge also says Chrome, and Android also says Linux.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** "Safari, iPhone": enough to tell one's own devices apart. */
export function deviceLabel(): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((signs) => Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [])
    .join(', ');
}

const words = meWords.recovery;

interface Props {
  /** Who this device is now. */
  person: string;
  hasRecord: boolean;
}

/** Only once it is answered, since a device that finds itself signed out reloads first. */
const dropSecret = (): void => history.replaceState(null, '', location.pathname);

/** Asks first, so that a link scanner that runs the page becomes nobody. */
function Question({
  secret,
  person,
  hasRecord,
  onClose,
}: Props & { secret: string; onClose(): void }): VNode {
  const [isBusy, run] = useBusy();
  const [isOwn, setOwn] = useState(ownRecovery()?.secret === secret);
  const [problem, setProblem] = useState('');

  async function recover(): Promise<void> {
    const credentials = await me.recover(secret, deviceLabel());
    const recovered = new Person(SERVICE_URL, credentials.token);
    if ((await recovered.profile()).person !== person) {
      dropSecret();
      return become(credentials);
    }
    // This device would be listed twice.
    const { devices } = await recovered.devices();
    for (const { id, isThis } of devices) if (isThis) await recovered.signOut(id);
    setOwn(true);
  }
  // A link that was cut short is no secret at all.
  const explain = async (error: RefusedError): Promise<void> =>
    setProblem(error.code === 'bad_request' ? refusalWords.unknown_recovery : await describeFailure(error));

  if (isOwn)
    return (
      <Dialog title={words.title} onClose={onClose}>
        <p>{words.already}</p>
      </Dialog>
    );
  return (
    <Dialog title={words.ask} onClose={onClose}>
      <p>{words.joining}</p>
      {hasRecord && <p class="notice">{words.notMerged}</p>}
      {problem && (
        <p class="notice error" role="alert">
          {problem}
        </p>
      )}
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {frameWords.controls.cancel}
        </button>
        <button
          type="button"
          class="primary"
          disabled={isBusy}
          onClick={() => run(() => recover().catch(explain))}
        >
          {words.yes}
        </button>
      </div>
    </Dialog>
  );
}

/** Answers a recovery link in the address. */
export function RecoveryPrompt(props: Props): VNode | null {
  const [secret, setSecret] = useState(secretInAddress);
  useLayoutEffect(() => {
    const look = (): void => setSecret(secretInAddress());
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, []);
  const close = (): void => {
    dropSecret();
    setSecret(null);
  };
  return secret === null ? null : <Question key={secret} {...props} secret={secret} onClose={close} />;
}

/** Says why the rooms and the record are gone, unless a recovery link is about to bring them back. */
export function SignedOutNotice(): VNode | null {
  const [isUnread, setUnread] = useRemembered('signed-out', false);
  if (!isUnread || secretInAddress()) return null;
  return (
    <Dialog title={meWords.devices.signedOut} onClose={() => setUnread(false)}>
      <p>{meWords.devices.wayOn}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => setUnread(false)}>
          {meWords.devices.goOn}
        </button>
      </div>
    </Dialog>
  );
}
