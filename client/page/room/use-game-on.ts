import { useLayoutEffect } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { IS_EMBED, IS_PROJECTOR } from '../links.js';
import { recall, remember } from '../storage.js';
import { toast } from '../ui/toasts.js';
import { setGameOn } from '../upgrades.js';

/** Gives the function that lets the screen sleep again. */
function keepScreenOn(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // A browser takes the lock away from a hidden tab, and may refuse it to save the battery.
  const request = (): void => {
    release();
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}

/** A page on plain http has no wake lock. A phone or a projector is told so, once. */
function warnOfSleep(): void {
  if (recall('warned-of-sleep', false) || !(IS_PROJECTOR || matchMedia('(pointer: coarse)').matches)) return;
  remember('warned-of-sleep', true);
  toast(words.trouble.screenSleeps);
}

/** While a game is on, the screen stays on and the page doesn't reload itself. */
export function useGameOn(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn || IS_EMBED) return undefined;
    setGameOn(true);
    const letSleep = navigator.wakeLock ? keepScreenOn() : void warnOfSleep();
    return () => {
      setGameOn(false);
      letSleep?.();
    };
  }, [isOn]);
}
