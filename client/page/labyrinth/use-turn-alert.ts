import { useLayoutEffect } from 'preact/hooks';
import { recall } from '../storage.js';

let speaker: AudioContext | undefined;

/** Two rising notes. */
export function chime(): void {
  speaker ??= new AudioContext();
  void speaker.resume();
  for (const [order, frequency] of [660, 880].entries()) {
    const at = speaker.currentTime + order * 0.12;
    const note = new OscillatorNode(speaker, { frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.35);
    note.connect(volume).connect(speaker.destination);
    note.start(at);
    note.stop(at + 0.35);
  }
}

/** Tells a player who is in another tab that it is their turn. A layout effect, as hidden tabs don't paint. */
export function useTurnAlert(isOwnTurn: boolean, ply: number): void {
  useLayoutEffect(() => {
    if (!isOwnTurn) return undefined;
    const { title } = document;
    document.title = `Your turn · ${title}`;
    // A game's first turn needs no chime, unless the player went elsewhere while waiting for an opponent.
    if ((ply > 0 || document.hidden || !document.hasFocus()) && recall('sound', false)) chime();
    return () => {
      document.title = title;
    };
  }, [isOwnTurn, ply]);
}
