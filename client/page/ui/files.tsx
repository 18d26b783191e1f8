import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { decodeText } from '../../../shared/text/decode.js';
import { describeProblems, type Problem, type Reading, refusal } from '../../../shared/text/reading.js';
import { tooLarge } from '../../../shared/text/text-file.js';
import { fileTakers } from './dropped-files.js';

interface FileButtonProps {
  label: string;
  noun: string;
  maxBytes: number;
  onText(text: Reading<string>): void;
}

async function textOf(file: File, noun: string, maxBytes: number): Promise<Reading<string>> {
  if (file.size > maxBytes) return refusal(tooLarge(noun, maxBytes));
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refusal(`${file.name} can't be read. If it is a folder, choose a file inside it.`);
  }
}

/** Takes a file that is chosen, or dropped anywhere on the page, and decodes its bytes as the terminal does. */
export function FileButton({ label, noun, maxBytes, onText }: FileButtonProps): VNode {
  const button = useRef<HTMLLabelElement>(null);
  const take = (file: File | undefined): void => void (file && textOf(file, noun, maxBytes).then(onText));
  useLayoutEffect(() => {
    const takeUnlessCovered = (file: File): boolean => {
      const isCovered = document.querySelector('dialog[open]')?.contains(button.current) === false;
      if (!isCovered) take(file);
      return !isCovered;
    };
    fileTakers.add(takeUnlessCovered);
    return () => void fileTakers.delete(takeUnlessCovered);
  });
  return (
    <label ref={button} class="button file">
      <input
        type="file"
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
      {label}
    </label>
  );
}

export function Problems({
  problems,
  isError,
}: {
  problems: readonly Problem[];
  isError: boolean;
}): VNode | null {
  const notice = useRef<HTMLParagraphElement>(null);
  const hasErrors = isError && problems.length > 0;
  useEffect(() => void (hasErrors && notice.current?.scrollIntoView({ block: 'nearest' })), [hasErrors]);
  if (problems.length === 0) return null;
  return (
    <p
      ref={notice}
      class={isError ? 'notice problems error' : 'notice problems'}
      role={isError ? 'alert' : 'status'}
    >
      {describeProblems(problems)}
    </p>
  );
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
