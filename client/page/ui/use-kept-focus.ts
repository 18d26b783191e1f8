import { useLayoutEffect, useRef } from 'preact/hooks';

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
