import type { VNode } from 'preact';
import { projectorPath, SHARE_URL, sharedRoomLink } from '../links.js';
import { CopyField } from '../ui/copy-field.js';
import { lazy } from '../ui/lazy.js';

const QrCode = lazy(async () => (await import('../ui/qr-code.js')).QrCode);

const SPOKEN_ADDRESS = SHARE_URL?.replace(/^https?:\/\//, '');

/** How to join, for a projector. */
export function JoinSign({ code }: { code: string }): VNode {
  return (
    <div class="join-sign">
      {SHARE_URL && <QrCode text={sharedRoomLink(code)} />}
      <p>
        {SPOKEN_ADDRESS ?? 'Only this computer can reach the server.'}{' '}
        <strong class="room-code" translate={false}>
          {code}
        </strong>
      </p>
    </div>
  );
}

interface InviteProps {
  code: string;
  title?: string;
  hasProjector?: boolean;
}

export function Invite({ code, title = 'Invite', hasProjector }: InviteProps): VNode {
  const link = sharedRoomLink(code);
  return (
    <section class="card invite">
      <h2>{title}</h2>
      <div class="invite-code">
        {SHARE_URL && <QrCode text={link} />}
        <p>
          Room code{' '}
          <strong class="room-code" translate={false}>
            {code}
          </strong>
          {SHARE_URL && <span>Scan, or enter it at {SPOKEN_ADDRESS}</span>}
        </p>
      </div>
      <CopyField label="Room link" value={link} />
      {hasProjector && (
        <a class="button" href={projectorPath(code)} target="_blank" rel="noopener">
          Open the projector view
        </a>
      )}
      {!SHARE_URL && (
        <p class="notice">
          This link works only on this computer: the server has no address that others can reach. Connect it
          to a network and start it without <code>--host</code>, or give it <code>--public-url</code>.
        </p>
      )}
    </section>
  );
}
