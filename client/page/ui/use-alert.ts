import { useLayoutEffect } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { recall } from '../storage.js';

let speaker: AudioContext | undefined;

export function wakeSpeaker(): AudioContext {
  speaker ??= new AudioContext();
  void speaker.resume();
  return speaker;
}

// iOS lets sound begin only during a gesture, after each load and each time that the phone was locked.
for (const gesture of ['click', 'touchend', 'keydown'])
  addEventListener(gesture, () => speaker?.state !== 'running' && recall('sound', false) && wakeSpeaker(), {
    capture: true,
  });

/** Two rising notes. */
export function chime(): void {
  const context = wakeSpeaker();
  for (const [order, frequency] of [660, 880].entries()) {
    const at = context.currentTime + order * 0.12;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.35);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(at + 0.35);
  }
}

let title = document.title;
let calls: { call: string }[] = [];

/** The latest is the one that shows. */
function showCalls(standing: typeof calls): void {
  calls = standing;
  const call = calls.at(-1)?.call;
  document.title = call ? words.calls.inTitle({ call, title }) : title;
}

/** For a page that has become another without loading. */
export function retitle(next: string): void {
  title = next;
  showCalls(calls);
}

/**
 * Calls somebody who is in another tab, by its title and a chime, once for each `occasion`. Occasion 0 needs
 * no chime for one who is looking. A layout effect, as hidden tabs don't paint.
 */
export function useAlert(call: string | null, occasion: number): void {
  useLayoutEffect(() => {
    if (!call) return undefined;
    const own = { call };
    showCalls([...calls, own]);
    if ((occasion > 0 || document.hidden || !document.hasFocus()) && recall('sound', false)) chime();
    return () => showCalls(calls.filter((each) => each !== own));
  }, [call, occasion]);
}
