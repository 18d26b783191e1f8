import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';

const CONFIRMED_MS = 2000;

async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // A page on plain http has no clipboard API.
    return document.execCommand('copy');
  }
}

export function CopyField({ label, value }: { label: string; value: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [word, setWord] = useState(words.controls.copy);
  const onClick = async (): Promise<void> => {
    setWord(input.current && (await copy(input.current)) ? words.controls.copied : words.controls.selected);
    setTimeout(() => setWord(words.controls.copy), CONFIRMED_MS);
  };
  return (
    <div class="joined">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" aria-live="polite" onClick={onClick}>
        {word}
      </button>
    </div>
  );
}
