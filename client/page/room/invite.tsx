import type { VNode } from 'preact';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { IS_EMBED, isOffered, projectorPath, roomPath, SHARE_URL, sharedRoomLink } from '../links.js';
import { DialogButton } from '../ui/dialog.js';
import { CopyField } from '../ui/fields.js';
import { lazy } from '../ui/lazy.js';
import { withSlots } from '../ui/text.js';

const QrCode = lazy(async () => (await import('../ui/qr-code.js')).QrCode);
const EmbedDialog = lazy(async () => (await import('./invite-dialogs.js')).EmbedDialog);
const ReportDialog = lazy(async () => (await import('./invite-dialogs.js')).ReportDialog);

const SPOKEN_ADDRESS = SHARE_URL?.replace(/^https?:\/\//, '');

/** How to join, for a projector. */
export function JoinSign({ code }: { code: string }): VNode {
  if (IS_EMBED)
    return (
      <a class="join-sign" href={roomPath(code)} target="_blank" rel="noopener">
        {words.invite.open}
      </a>
    );
  return (
    <div class="join-sign">
      {SHARE_URL && <QrCode text={sharedRoomLink(code)} />}
      <p>
        {SPOKEN_ADDRESS ?? words.invite.onlyHere}{' '}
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

export function Invite({ code, title = words.invite.title, hasProjector }: InviteProps): VNode {
  const link = sharedRoomLink(code);
  return (
    <section class="card invite">
      <h2>{title}</h2>
      <div class="invite-code">
        {SHARE_URL && <QrCode text={link} />}
        <p>
          {withSlots(words.invite.code, {
            code: (
              <strong class="room-code" translate={false}>
                {code}
              </strong>
            ),
          })}
          {SPOKEN_ADDRESS && <span>{words.invite.scan({ address: SPOKEN_ADDRESS })}</span>}
        </p>
      </div>
      <CopyField label={words.invite.link} value={link} />
      {hasProjector && (
        <a class="button" href={projectorPath(code)} target="_blank" rel="noopener">
          {words.invite.projector}
        </a>
      )}
      {!SHARE_URL && (
        <p class="notice">
          {withSlots(words.invite.unreachable, {
            host: <code>--host</code>,
            publicUrl: <code>--public-url</code>,
          })}
        </p>
      )}
      <div class="buttons asides">
        <DialogButton class="link" label={words.invite.embed}>
          {(close) => <EmbedDialog code={code} onClose={close} />}
        </DialogButton>
        {isOffered('report') && (
          <DialogButton class="link" label={words.invite.report}>
            {(close) => <ReportDialog code={code} onClose={close} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}
