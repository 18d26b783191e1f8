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

/** An Excel file's first sheet, with tabs between its cells. */
async function sheetOf(file: File): Promise<Reading<string>> {
  const { readSheet } = await import('read-excel-file/universal');
  return readSheet(file).then(
    (rows) => {
      const lines = rows.map((row) => row.map((cell) => String(cell ?? '').replace(/\s/g, ' ')).join('\t'));
      return { ok: true, value: lines.join('\n'), notes: [] };
    },
    () => refusal(cause('file_is_workbook')),
  );
}

export async function textOf(
  file: File,
  kind: FileKind,
  maxBytes: number,
  readsExcel = false,
): Promise<Reading<string>> {
  if (file.size > maxBytes) return refusal(cause('file_too_large', { kind, maxBytes }));
  if (readsExcel && /\.xlsx$/i.test(file.name)) return sheetOf(file);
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
