import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REACTION_WORDS, REACTIONS } from '../../../shared/protocol/reactions.js';
import type { LiveRoom } from '../../live-room.js';
import { Toggle } from '../ui/fields.js';
import { useRemembered } from '../ui/hooks.js';
import { reporting } from '../ui/toasts.js';

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

export function Reactions({ room }: { room: LiveRoom }): VNode {
  const [isMuted, setMuted] = useRemembered('muted', false);
  const [heard, setHeard] = useState<{ key: number; who: string; words: string }[]>([]);
  useLayoutEffect(() => {
    if (isMuted) return setHeard([]);
    return room.on('reaction', (reaction, person) => {
      const who = person === room.you ? 'You' : (room.names[person] ?? 'A watcher');
      const entry = { key: Math.random(), who, words: REACTION_WORDS[reaction] };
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
            {REACTION_WORDS[reaction]}
          </button>
        ))}
      </div>
      <Toggle checked={isMuted} onChange={setMuted}>
        Mute reactions
      </Toggle>
      <div class="bubbles" role="status">
        {heard.map(({ key, who, words }) => (
          <p key={key}>
            <span>
              <bdi>{who}</bdi>:
            </span>{' '}
            <strong>{words}</strong>
          </p>
        ))}
      </div>
    </div>
  );
}
