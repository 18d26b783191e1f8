import { tableWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { Confirm, lazy, me, useAsked } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Side } from '../board.js';
import { challengeOf } from '../room/record.js';
import { ladderWords as words } from '../words/en/ladder.js';
import { LEVEL_NAMES } from './seating.js';

const NextRungButton = lazy(async () => (await import('./ladder.js')).NextRungButton);

const TITLES: Record<string, string> = words.boards;

interface RungProps extends ViewProps<'labyrinth'> {
  side: Side;
  /** Tells whether a takeback would cost a rung that is still to beat. */
  onStake(isAtStake: boolean): void;
}

/** What a game against the computer means for the ladder. Nothing for a rung that an earlier game has beaten. */
export function RungCard({ play, side, isEarlier, onStake }: RungProps): VNode | null {
  const { level, board } = challengeOf(play);
  const { value: profile } = useAsked(() => me.profile());
  const isOpen = profile?.feats.every(
    ({ game, feat }) => game !== 'labyrinth' || feat !== `${level}:${board}`,
  );
  const isSpoiled = play.aidedGame === play.gameNumber;
  const isAtStake = Boolean(board && isOpen && !isSpoiled);
  useLayoutEffect(() => onStake(isAtStake), [isAtStake]);
  const isEarned = play.result?.winner === side && !isSpoiled;
  if (!level || !board || !(isOpen || isEarned)) return null;

  const rung = words.rung({ level: LEVEL_NAMES[level], board: TITLES[board] ?? board });
  if (!isEarned)
    return (
      <p class="hint rung" role="status">
        {isSpoiled ? words.spoiled : (play.result ? words.unbeaten : words.atStake)({ rung })}
      </p>
    );
  return (
    <section class="card prompt rung">
      <p role="status">{words.beaten({ rung })}</p>
      {!isEarlier && <NextRungButton />}
    </section>
  );
}

export function SpoilRung(props: { onConfirm(): void; onClose(): void }): VNode {
  return (
    <Confirm title={words.askSpoil} yes={words.yesSpoil} no={tableWords.actions.playOn} {...props}>
      {words.spoiling}
    </Confirm>
  );
}
