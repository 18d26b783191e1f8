import type { VNode } from 'preact';
import { safetyWords } from '../../../shared/words/en/safety.js';
import { sharedRoomLink } from '../links.js';
import { CopyField } from '../ui/copy-field.js';
import { Dialog } from '../ui/dialog.js';

const words = safetyWords.embed;
const STYLE = 'width: 100%; max-width: 960px; aspect-ratio: 16/9; border: 0';

function embedCode(code: string): string {
  const frame = document.createElement('iframe');
  frame.src = `${sharedRoomLink(code)}?view=embed`;
  frame.title = words.frame;
  // As text: our own policy forbids setting the attribute, and `style` would spell the border out in four parts.
  return frame.outerHTML.replace('></', ` style="${STYLE}"></`);
}

export function EmbedDialog({ code, onClose }: { code: string; onClose(): void }): VNode {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.lead}</p>
      <CopyField label={words.code} value={embedCode(code)} />
    </Dialog>
  );
}
