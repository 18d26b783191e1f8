import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Reading } from '../../../shared/text/reading.js';
import type { FileKind } from '../../../shared/text/text-file.js';
import type { ProblemsProps } from './file-reading.js';
import { lazy } from './lazy.js';
import { fileTakers } from './stray-input.js';

interface FileButtonProps {
  label: string;
  noun: FileKind;
  maxBytes: number;
  readsExcel?: boolean;
  onText(text: Reading<string>): void;
}

const ProblemList = lazy(async () => (await import('./file-reading.js')).ProblemList);

/** Takes a file that is chosen, or dropped anywhere on the page, and decodes its bytes as the terminal does. */
export function FileButton({ label, noun, maxBytes, readsExcel, onText }: FileButtonProps): VNode {
  const button = useRef<HTMLLabelElement>(null);
  const [isUnfetched, setUnfetched] = useState(false);
  const take = (file: File | undefined): void =>
    void (
      file &&
      import('./file-reading.js').then(
        ({ textOf }) => textOf(file, noun, maxBytes, readsExcel).then(onText),
        () => setUnfetched(true),
      )
    );
  useLayoutEffect(() => {
    const takeUnlessCovered = (file: File): boolean => {
      const isCovered = document.querySelector('dialog[open]')?.contains(button.current) === false;
      if (!isCovered) take(file);
      return !isCovered;
    };
    fileTakers.add(takeUnlessCovered);
    return () => void fileTakers.delete(takeUnlessCovered);
  });
  // The list comes with the reader, so it fails too, and offers a reload.
  if (isUnfetched) return <ProblemList problems={[]} isError />;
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

export function Problems(props: ProblemsProps): VNode | null {
  return props.problems.length > 0 ? <ProblemList {...props} /> : null;
}

export function saveFile(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content,
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
