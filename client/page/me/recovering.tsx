import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RefusedError } from '../../../shared/protocol/refused-error.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { meWords } from '../../../shared/words/en/me.js';
import { refusalWords } from '../../../shared/words/en/refusals.js';
import { Person } from '../../person.js';
import { become } from '../become.js';
import { SERVICE_URL } from '../links.js';
import { Dialog } from '../ui/dialog.js';
import { useBusy } from '../ui/hooks.js';
import { describeFailure } from '../ui/toasts.js';
import { me } from './asking.js';
import { deviceLabel, ownRecovery, secretInAddress } from './recovery-link.js';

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
