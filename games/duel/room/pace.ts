import type { Status, Timed } from 'duelhall/game';
import { stepsInTurn } from '../replay.js';
import type { Round } from '../rules.js';
import type { duelWords } from '../words/en/duel.js';
import type { PaceEvent } from './schemas.js';

/** From `atMs` on, this many of the round's steps are shown. */
export interface Beat {
  steps: number;
  atMs: number;
}

export interface RoundPlan {
  beats: Beat[];
  endMs: number;
  /** Too many duels to show one by one: they happen with their move, and are told as totals. */
  isSummed: boolean;
}

/** The rest of the tick is a pause, which also absorbs a late message. */
const SHARE_OF_TICK = 0.9;
const DUELS_SHARE = 0.7;
const LONGEST_MOVE_MS = 450;
const LONGEST_DUEL_MS = 1800;
const SHORTEST_DUEL_MS = 350;

/** Fits a round's moves and duels into its tick. */
export function planRound(round: Round, tickMs: number): RoundPlan {
  const budgetMs = tickMs * SHARE_OF_TICK;
  const duels = round.reduce((sum, turn) => sum + turn.duels.length, 0);
  const fairDuelMs = Math.min(LONGEST_DUEL_MS, (budgetMs * DUELS_SHARE) / duels);
  const isSummed = fairDuelMs < SHORTEST_DUEL_MS;
  const duelMs = isSummed ? 0 : fairDuelMs;
  const moveMs = Math.min(LONGEST_MOVE_MS, (budgetMs - duels * duelMs) / round.length);

  const beats: Beat[] = [];
  let steps = 0;
  let atMs = 0;
  const add = (count: number, lastsMs: number): void => {
    steps += count;
    beats.push({ steps, atMs });
    atMs += lastsMs;
  };
  for (const turn of round) {
    add(isSummed ? stepsInTurn(turn) : 1, moveMs);
    if (!isSummed) for (const _duel of turn.duels) add(1, duelMs);
  }
  return { beats, endMs: atMs, isSummed };
}

/** The latest round had shown `steps` of its steps at `since`, which is null while a pause holds it there. */
export interface Playhead {
  steps: number;
  since: number | null;
}

/** A tournament played one round a tick. */
export interface Pace {
  phase: 'ready' | 'running' | 'paused' | 'finished';
  /** Only the rounds played so far. */
  rounds: Round[];
  tickMs: number;
  /** Set exactly while running. After the last round, it is when the tournament finishes. */
  nextRoundAt: number | null;
  /** Null if the latest round is known to have played out. */
  playhead: Playhead | null;
  /** No round will follow the latest. */
  isLastRound: boolean;
  /** Once finished: the step of the replay that the host has put on the projector. */
  spotlight: number | null;
}

export function readyPace(tickMs: number): Pace {
  return {
    phase: 'ready',
    rounds: [],
    tickMs,
    nextRoundAt: null,
    playhead: null,
    isLastRound: false,
    spotlight: null,
  };
}

export function paceStatus({ phase }: Pace): Status {
  return phase === 'ready' ? 'waiting' : phase === 'finished' ? 'finished' : 'playing';
}

/** How far the latest round has played out. */
export interface Progress {
  steps: number;
  stepsLeft: number;
  /** Until the next step shows, and until the round has played out, unless a pause holds it. */
  nextMs: number;
  leftMs: number;
  isSummed: boolean;
}

/** Every screen works this out from the state and the server's time, so they all show the same step. */
export function progressAt({ rounds, tickMs, playhead }: Pace, now: number): Progress {
  const { beats, endMs, isSummed } = planRound(rounds.at(-1) ?? [], tickMs);
  const all = beats.at(-1)?.steps ?? 0;
  const { steps: from, since } = playhead ?? { steps: all, since: null };
  const fromMs = playhead ? (beats.findLast(({ steps }) => steps <= from)?.atMs ?? 0) : endMs;
  const ms = Math.min(endMs, fromMs + Math.max(0, now - (since ?? now)));
  const steps = Math.max(from, beats.findLast(({ atMs }) => atMs <= ms)?.steps ?? 0);
  const nextMs = (beats.find(({ atMs }) => atMs > ms)?.atMs ?? endMs) - ms;
  return { steps, stepsLeft: all - steps, nextMs, leftMs: endMs - ms, isSummed };
}

function released({ playhead }: Pace, at: number): Playhead | null {
  return playhead && { steps: playhead.steps, since: playhead.since ?? at };
}

/** The next round is `due`, but lets this one play out. After the last, the finish waits only for that. */
function scheduled<State extends Pace>(state: State, due: number, at: number): State {
  if (state.phase !== 'running') return state;
  const playedOutAt = at + Math.ceil(progressAt(state, at).leftMs);
  return { ...state, nextRoundAt: state.isLastRound ? playedOutAt : Math.max(due, playedOutAt) };
}

export function applyPace<State extends Pace>(state: State, event: Timed<PaceEvent>): State {
  const { nextRoundAt, tickMs } = state;
  const { at } = event;
  switch (event.type) {
    case 'started':
      return scheduled({ ...state, phase: 'running', playhead: released(state, at) }, at + tickMs, at);
    case 'paused': {
      const playhead = event.shown ? { steps: event.shown, since: null } : released(state, at);
      return { ...state, phase: 'paused', nextRoundAt: null, playhead };
    }
    case 'spotlit':
      return { ...state, spotlight: event.step };
    case 'speed_set': {
      const since = state.playhead?.since === null ? null : at;
      const playhead = event.shown ? { steps: event.shown, since } : null;
      return scheduled(
        { ...state, tickMs: event.tickMs, playhead },
        (nextRoundAt ?? 0) - tickMs + event.tickMs,
        at,
      );
    }
    case 'round': {
      const after = {
        // Counted from when this round was due, not from when it was played, so that lateness never adds up.
        ...delayPace(state, tickMs),
        rounds: [...state.rounds, event.turns],
        playhead: { steps: 0, since: at },
        isLastRound: event.last ?? false,
      };
      return event.last ? scheduled(after, at, at) : after;
    }
    case 'finished':
      return { ...state, phase: 'finished', nextRoundAt: null, playhead: released(state, at) };
    default:
      return state;
  }
}

export function delayPace<State extends Pace>(state: State, ms: number): State {
  return state.nextRoundAt === null ? state : { ...state, nextRoundAt: state.nextRoundAt + ms };
}

export const NORMAL_TICK_MS = 4000;
/** A class fields many more duelers than a bundled roster. */
export const SLOW_TICK_MS = 9000;

export const SPEEDS: [tickMs: number, name: keyof typeof duelWords.speeds][] = [
  [20_000, 'stately'],
  [SLOW_TICK_MS, 'slow'],
  [NORMAL_TICK_MS, 'normal'],
  [1500, 'fast'],
  [400, 'blitz'],
];
