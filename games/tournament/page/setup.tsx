import type { Naming } from 'duelhall/kit';
import { frameWords } from 'duelhall/kit';
import {
  ADDED_GAMES,
  Choice,
  Dialog,
  isOffered,
  NumberField,
  openNewRoom,
  recall,
  Toggle,
  useBusy,
  useRemembered,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeBoard } from '../../labyrinth/board-file.js';
import { ClockChoice, timeControlOf, useBoardChoice } from '../../labyrinth/page/setup.js';
import { FORMATS, type Format, MAX_ENTRANTS } from '../games.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { describeLength } from './length.js';

/** 0 rounds leaves their number to the size of the field. */
const DEFAULTS = {
  format: 'swiss' as Format,
  clock: '3+2',
  entrants: 12,
  rounds: 0,
  breakSeconds: 20,
  firstMoveSeconds: 60,
};
const ROUNDS = [0, 3, 4, 5, 7, 9];

export function TournamentSetup({ onClose }: { onClose(): void }): VNode {
  const [choices, setChoices] = useRemembered('tournament', DEFAULTS);
  const choose = (changes: Partial<typeof DEFAULTS>): void => setChoices({ ...choices, ...changes });
  const [game, setGame] = useState('labyrinth');
  const [board, boardFields] = useBoardChoice();
  const [rated, setRated] = useState(false);
  const [listed, setListed] = useState(false);
  const [isBusy, run] = useBusy();

  const { format, clock, entrants, rounds, breakSeconds, firstMoveSeconds } = choices;
  const isLabyrinth = game === 'labyrinth';
  const plan = {
    format,
    each: isLabyrinth ? { game, board: board && writeBoard(board), clock: timeControlOf(clock) } : { game },
    rounds: (format === 'swiss' && rounds) || undefined,
    breakMs: 1000 * breakSeconds,
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    run(() =>
      openNewRoom({
        game: 'tournament',
        ...plan,
        firstMoveMs: 1000 * firstMoveSeconds,
        rated,
        listed,
        naming: recall<Naming>('naming', 'typed'),
      }),
    );
  };

  return (
    <Dialog title={words.setup.title} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        {ADDED_GAMES.length > 0 && (
          <Choice
            legend={words.setup.game}
            options={[
              ['labyrinth', frameWords.games.labyrinth],
              ...ADDED_GAMES.map(({ name, title }) => [name, title] as const),
            ]}
            value={game}
            onChange={setGame}
          />
        )}
        <Choice
          legend={words.setup.format}
          options={FORMATS.map((each) => [each, words.formats[each]] as const)}
          value={format}
          onChange={(next) => choose({ format: next })}
        />
        <small>{words.setup.formats[format]}</small>
        {isLabyrinth && <ClockChoice value={clock} onChange={(next) => choose({ clock: next })} />}
        <div class="estimate">
          <NumberField
            label={words.setup.entrants}
            min={2}
            max={MAX_ENTRANTS}
            value={entrants}
            onChange={(next) => choose({ entrants: next })}
          />
          <p class="notice" role="status">
            {describeLength(plan, entrants)}
          </p>
        </div>
        <details>
          <summary>{words.setup.more}</summary>
          <div class="setup">
            {isLabyrinth && boardFields}
            {format === 'swiss' && (
              <Choice
                legend={words.setup.rounds}
                options={ROUNDS.map((each) => [each, each || words.setup.enoughRounds] as const)}
                value={rounds}
                onChange={(next) => choose({ rounds: next })}
              />
            )}
            <div class="joined">
              <NumberField
                label={words.setup.break}
                min={0}
                max={3600}
                value={breakSeconds}
                onChange={(next) => choose({ breakSeconds: next })}
              />
              <NumberField
                label={words.setup.firstMove}
                min={10}
                max={3600}
                value={firstMoveSeconds}
                onChange={(next) => choose({ firstMoveSeconds: next })}
              />
            </div>
            <Toggle checked={rated} onChange={setRated}>
              {words.setup.rated}
            </Toggle>
            {isOffered('lobby') && (
              <Toggle checked={listed} onChange={setListed}>
                {frameWords.settings.listed}
              </Toggle>
            )}
          </div>
        </details>
        <button type="submit" class="primary large" disabled={(isLabyrinth && !board) || isBusy}>
          {words.setup.open}
        </button>
      </form>
    </Dialog>
  );
}
