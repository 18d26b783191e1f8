import type { VNode } from 'preact';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { sharedRoomLink } from '../links.js';
import { CopyField } from '../ui/copy-field.js';
import { Dialog } from '../ui/dialog.js';

const words = safetyWords.embed;

function embedCode(code: string): string {
  const frame = document.createElement('iframe');
  frame.src = `${sharedRoomLink(code)}?view=embed`;
  frame.title = words.frame;
  Object.assign(frame.style, { width: '100%', maxWidth: '960px', aspectRatio: '16/9', border: 'none' });
  return frame.outerHTML;
}

export function EmbedDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.lead}</p>
      <CopyField label={words.code} value={embedCode(code)} />
    </Dialog>
  );
}
