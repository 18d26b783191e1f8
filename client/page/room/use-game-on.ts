import { useLayoutEffect } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { IS_EMBED, IS_PROJECTOR } from '../links.js';
import { recall, remember } from '../storage.js';
import { toast } from '../ui/toasts.js';
import { setGameOn } from '../upgrades.js';

let isWanted = false;
let lock: WakeLockSentinel | undefined;

/** A browser takes the lock away from a hidden tab, and may refuse it to save the battery. */
async function requestLock(): Promise<void> {
  const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
  if (isWanted && lock?.released !== false) lock = granted;
  else void granted?.release();
}

function renewLock(): void {
  if (isWanted && lock?.released !== false && !document.hidden) void requestLock();
}

document.addEventListener('visibilitychange', renewLock);
// WebKit grants a lock only during a tap, or to a page that once asked during one. So the first tap always asks.
addEventListener('click', requestLock, { capture: true, once: true });
for (const tap of ['click', 'touchend', 'keydown']) addEventListener(tap, renewLock, { capture: true });

/** A page on plain http has no wake lock. A phone or a projector is told so, once. */
function warnOfSleep(): void {
  if (recall('warned-of-sleep', false) || !(IS_PROJECTOR || matchMedia('(pointer: coarse)').matches)) return;
  remember('warned-of-sleep', true);
  toast(words.trouble.screenSleeps);
}

export function useScreenOn(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn || IS_EMBED) return undefined;
    isWanted = true;
    if (navigator.wakeLock) renewLock();
    else warnOfSleep();
    return () => {
      isWanted = false;
      void lock?.release();
      lock = undefined;
    };
  }, [isOn]);
}

/** While a game is on, the screen stays on and the page doesn't reload itself. */
export function useGameOn(isOn: boolean): void {
  useScreenOn(isOn);
  useLayoutEffect(() => {
    if (!isOn || IS_EMBED) return undefined;
    setGameOn(true);
    return () => setGameOn(false);
  }, [isOn]);
}
