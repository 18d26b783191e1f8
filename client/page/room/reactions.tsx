import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REACTIONS } from '../../../shared/protocol/messages.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { Toggle } from '../ui/fields.js';
import { useRemembered } from '../ui/hooks.js';
import { withSlots } from '../ui/text.js';
import { reporting } from '../ui/toasts.js';

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

export function Reactions({ room }: { room: LiveRoom }): VNode {
  const [isMuted, setMuted] = useRemembered('muted', false);
  const [heard, setHeard] = useState<{ key: number; who: string; text: string }[]>([]);
  useLayoutEffect(() => {
    if (isMuted) return setHeard([]);
    return room.on('reaction', (reaction, person) => {
      const who = person === room.you ? words.reactions.you : (room.names[person] ?? words.reactions.watcher);
      const entry = { key: Math.random(), who, text: words.reactions.names[reaction] };
      setHeard((earlier) => [...earlier, entry].slice(-MOST_SHOWN));
      setTimeout(() => setHeard((all) => all.filter((each) => each !== entry)), SHOWN_MS);
    });
  }, [room, isMuted]);
  return (
    <div class="reactions">
      <div class="buttons">
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            class="small"
            disabled={isMuted}
            onClick={() => reporting(room.react(reaction))}
          >
            {words.reactions.names[reaction]}
          </button>
        ))}
      </div>
      <Toggle checked={isMuted} onChange={setMuted}>
        {words.reactions.mute}
      </Toggle>
      <div class="bubbles" role="status">
        {heard.map(({ key, who, text }) => (
          <p key={key}>
            <span>{withSlots(words.reactions.speaker, { who: <bdi>{who}</bdi> })}</span>{' '}
            <strong>{text}</strong>
          </p>
        ))}
      </div>
    </div>
  );
}
