import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hall } from '../connection.js';
import { useRedraw } from './hooks.js';

export function OfflineBanner(): VNode {
  const redraw = useRedraw();
  useLayoutEffect(() => hall.onStatus(redraw), [redraw]);
  return (
    <div class="offline" role="status">
      {hall.status === 'offline' && <p>You are offline, or the server is. Reconnecting…</p>}
    </div>
  );
}
