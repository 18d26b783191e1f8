import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import { frameWords as words } from '../../../shared/words/en/frame.js';

import { hall } from '../connection.js';
import { useRedraw } from './hooks.js';

const SHOWN_MS = 5000;

const shows = new Set<(text: string) => void>();

/** A passing message at the top of the page. */
export function toast(text: string): void {
  for (const show of shows) show(text);
}

/** Why a request failed. If the catalogue's words can't be had, the error's own will do. */
export async function describeFailure(error: Error): Promise<string> {
  // Anything but a refusal is no network, no answer, or a proxy's page in place of one.
  if (!('reason' in error)) return words.trouble.unreachable;
  return import('./refusals.js')
    .then(({ describeRefusal }) => describeRefusal(error))
    .catch(() => error.message);
}

/** Whether the request succeeded. If not, the person is told why. */
export async function reporting(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    void describeFailure(error as Error).then(toast);
    return false;
  }
}

export function Toasts(): VNode {
  const [text, setText] = useState('');
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (next: string): void => {
      setText(next);
      clearTimeout(timer);
      timer = setTimeout(() => setText(''), SHOWN_MS);
    };
    shows.add(show);
    return () => void shows.delete(show);
  }, []);
  return (
    <div class="toasts" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}

export function OfflineBanner(): VNode {
  const redraw = useRedraw();
  useLayoutEffect(() => hall.onStatus(redraw), [redraw]);
  return (
    <div class="offline" role="status">
      {hall.status === 'offline' && <p>{words.trouble.offline}</p>}
    </div>
  );
}
