import type { VNode } from 'preact';
import { SHARE_URL, sharedRoomLink } from '../links.js';
import { CopyField } from '../ui/copy-field.js';
import { QrCode } from '../ui/qr-code.js';

export function Invite({ code, title = 'Invite' }: { code: string; title?: string }): VNode {
  const link = sharedRoomLink(code);
  return (
    <section class="card invite">
      <h2>{title}</h2>
      <div class="invite-code">
        {SHARE_URL && <QrCode text={link} />}
        <p>
          Room code <strong class="room-code">{code}</strong>
          {SHARE_URL && <span>Scan, or enter it at {SHARE_URL.replace(/^https?:\/\//, '')}</span>}
        </p>
      </div>
      <CopyField label="Room link" value={link} />
      {!SHARE_URL && (
        <p class="notice">
          This link works only on this computer: the server has no address that others can reach. Connect it
          to a network and start it without <code>--host</code>, or give it <code>--public-url</code>.
        </p>
      )}
    </section>
  );
}
