import { useLayoutEffect, useRef } from 'preact/hooks';

type Press = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'
>;

/** What the keys in these places are on an American keyboard. */
const SIGNS_BY_PLACE: Record<string, string> = { Minus: '-', Equal: '=', Backslash: '\\' };
const SIGN = /^[-+=|\\]$/;

/** What a press means on any layout, or null for a shortcut that is the browser's. */
export function keyOf(press: Press): string | null {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = press;
  // Windows reports AltGr as Ctrl and Alt, and a Mac types its bars with Option alone.
  const isThirdLevel = press.getModifierState('AltGraph') || (altKey && (ctrlKey || /^[|\\]$/.test(key)));
  if (metaKey || ((ctrlKey || altKey) && !isThirdLevel)) return null;
  // The whole row means digits, even where a French 6 is also the hyphen.
  if (code.startsWith('Digit') && !shiftKey && !isThirdLevel) return code.slice(-1);
  return SIGN.test(key) ? key : (SIGNS_BY_PLACE[code] ?? key);
}

/** Page-wide keys, except while typing or in a dialog. `handle` says whether it used the key. */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (target.closest?.('input:not([type=radio], [type=checkbox]), textarea, select, dialog')) return;
      const key = keyOf(event);
      const isRadioArrow = key?.startsWith('Arrow') && target.matches?.('[type=radio]');
      if (key && !isRadioArrow && latest.current(key)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** When the focused control leaves the page, moves focus to the `fallback` selector, so a keyboard keeps its place. */
export function useKeptFocus(fallback: string): void {
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const note = ({ target }: FocusEvent): void => {
      focused.current = target as Element;
    };
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, []);
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body)
      document.querySelector<HTMLElement>(fallback)?.focus({ preventScroll: true });
  });
}
