import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const SHOWN_MS = 5000;

const shows = new Set<(text: string) => void>();

/** A passing message at the top of the page. */
export function toast(text: string): void {
  for (const show of shows) show(text);
}

/** Whether the request succeeded. If not, the person is told why. */
export async function reporting(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    toast((error as Error).message);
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
