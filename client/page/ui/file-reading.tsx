import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { decodeText } from '../../../shared/text/decode.js';
import {
  cause,
  describeProblems,
  type Problem,
  type Reading,
  refusal,
} from '../../../shared/text/reading.js';
import type { FileKind } from '../../../shared/text/text-file.js';

// Fetched only once there is a file or a problem, since it brings all the readers' words with it.

export async function textOf(file: File, kind: FileKind, maxBytes: number): Promise<Reading<string>> {
  if (file.size > maxBytes) return refusal(cause('file_too_large', { kind, maxBytes }));
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refusal(cause('file_unreadable', { name: file.name }));
  }
}

export interface ProblemsProps {
  problems: readonly Problem[];
  isError: boolean;
}

export function ProblemList({ problems, isError }: ProblemsProps): VNode {
  const notice = useRef<HTMLParagraphElement>(null);
  const text = describeProblems(problems);
  const show = (): void => void notice.current?.scrollIntoView({ block: 'nearest' });
  useEffect(show, [isError]);
  // Not at each key, which would pull the field from under the typist.
  useEffect(() => void (document.activeElement?.matches('textarea') || show()), [text]);
  return (
    <p
      ref={notice}
      class={isError ? 'notice problems error' : 'notice problems'}
      role={isError ? 'alert' : 'status'}
    >
      {text}
    </p>
  );
}
