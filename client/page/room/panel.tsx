import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** The side panel. What matters in each stage is at its top, so a new stage scrolls back there. */
export function Panel({ stage, children }: { stage: string; children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo({ top: 0 }), [stage]);
  return (
    <div ref={panel} class="panel">
      {children}
    </div>
  );
}
