import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_REPORT_LENGTH, REPORT_REASONS, type ReportReason } from '../../../shared/protocol/operator.js';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { askRoute } from '../../routes.js';
import { ownToken } from '../connection.js';
import { SERVICE_URL, sharedRoomLink } from '../links.js';
import { Dialog } from '../ui/dialog.js';
import { Choice, CopyField } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { reporting, toast } from '../ui/toasts.js';

const STYLE = 'width: 100%; max-width: 960px; aspect-ratio: 16/9; border: 0';

function embedCode(code: string): string {
  const frame = document.createElement('iframe');
  frame.src = `${sharedRoomLink(code)}?view=embed`;
  frame.title = safetyWords.embed.frame;
  // As text: our own policy forbids setting the attribute, and `style` would spell the border out in four parts.
  return frame.outerHTML.replace('></', ` style="${STYLE}"></`);
}

export function EmbedDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  return (
    <Dialog title={safetyWords.embed.title} onClose={onClose}>
      <p>{safetyWords.embed.lead}</p>
      <CopyField label={safetyWords.embed.code} value={embedCode(code)} />
    </Dialog>
  );
}

const words = safetyWords.report;

export function ReportDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  const [reason, setReason] = useState<ReportReason | null>(null);
  const [text, setText] = useState('');
  const [isBusy, run] = useBusy();
  const send = async (): Promise<void> => {
    const route = `rooms/${code}/report`;
    if (!(await reporting(askRoute(SERVICE_URL, await ownToken, 'POST', route, { reason, text })))) return;
    onClose();
    toast(words.sent);
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.lead}</p>
      <Choice
        legend={words.reason}
        options={REPORT_REASONS.map((each) => [each, words.reasons[each]] as const)}
        value={reason}
        onChange={setReason}
      />
      <label>
        {words.text}
        <input
          value={text}
          maxLength={MAX_REPORT_LENGTH}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <button type="button" class="primary" disabled={!reason || isBusy} onClick={() => run(send)}>
          {words.send}
        </button>
      </div>
    </Dialog>
  );
}
