import type { Naming } from 'duelhall/kit';
import { frameWords, MAX_TITLE_LENGTH } from 'duelhall/kit';
import {
  Choice,
  ClockChoice,
  cardOf,
  Dialog,
  Form,
  type GamePages,
  HOME_PARTS,
  isOffered,
  NumberField,
  OptionFields,
  openNewRoom,
  recall,
  Toggle,
  timeControlOf,
  useBusy,
  useRemembered,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS, type Format, MAX_ENTRANTS } from '../games.js';
import { organiserWords } from '../words/en/organiser.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { describeLength } from './billing.js';

/** 0 rounds leaves their number to the size of the field. */
const DEFAULTS = {
  format: 'swiss' as Format,
  clock: '3+2',
  entrants: 12,
  rounds: 0,
  breakSeconds: 20,
  firstMoveSeconds: 60,
};
const FINALS = [0, 2, 4, 8] as const;
const LESSON_MINUTES = 30;
const ROUNDS = [0, 3, 4, 5, 7, 9];

/** As a field for a date and time takes it. */
function localNow(): string {
  return new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 16);
}

interface SetupProps {
  /** Those that two can play. */
  games: string[];
  season?: string;
  pages: GamePages;
  onClose(): void;
}

export function TournamentSetup({ games, season, pages, onClose }: SetupProps): VNode {
  const [choices, setChoices] = useRemembered('tournament', DEFAULTS);
  const choose = (changes: Partial<typeof DEFAULTS>): void => setChoices({ ...choices, ...changes });
  const [game, setGame] = useState(games[0] ?? '');
  const [options, setOptions] = useState<object>();
  const [title, setTitle] = useState('');
  const [start, setStart] = useState('');
  const [minutes, setMinutes] = useState(LESSON_MINUTES);
  const [finals, setFinals] = useState<(typeof FINALS)[number]>(0);
  const [thirdPlace, setThirdPlace] = useState(false);
  const [rated, setRated] = useState(false);
  const [listed, setListed] = useState(false);
  const [isBusy, run] = useBusy();

  const { format, clock, entrants, rounds, breakSeconds, firstMoveSeconds } = choices;
  const card = cardOf(game);
  const MatchOptions = HOME_PARTS.get(game)?.MatchOptions;
  const hasClock = card?.hasClock ?? true;
  const hasSemiFinals = format === 'knockout' || finals > 2;
  const plan = {
    format,
    each: { ...options, game, ...(hasClock && { clock: timeControlOf(clock) }) },
    rounds: (format === 'swiss' && rounds) || undefined,
    durationMs: format === 'rolling' ? 60_000 * minutes : undefined,
    finals: (format !== 'knockout' && finals) || undefined,
    thirdPlace: hasSemiFinals && thirdPlace,
    breakMs: 1000 * breakSeconds,
  };
  const onSubmit = (): void => {
    run(() =>
      openNewRoom({
        game: 'tournament',
        ...plan,
        title,
        season,
        startsAt: start ? new Date(start).getTime() : undefined,
        firstMoveMs: 1000 * firstMoveSeconds,
        rated,
        listed,
        naming: recall<Naming>('naming', 'typed'),
      }),
    );
  };

  return (
    <Dialog title={words.setup.title} onClose={onClose}>
      <Form class="setup" onSubmit={onSubmit}>
        <label class="plan-field">
          <span>{organiserWords.title}</span>
          <input
            value={title}
            maxLength={MAX_TITLE_LENGTH}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {games.length > 1 && (
          <Choice
            legend={words.setup.game}
            options={games.map((each) => [each, pages(each).title] as const)}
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
        {format === 'rolling' && (
          <NumberField
            label={organiserWords.minutes}
            min={1}
            max={1440}
            value={minutes}
            onChange={setMinutes}
          />
        )}
        {card && <OptionFields key={game} card={card} onChange={setOptions} />}
        {hasClock && <ClockChoice value={clock} onChange={(next) => choose({ clock: next })} />}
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
        <label class="plan-field">
          <span>{organiserWords.startsAt}</span>
          <input
            type="datetime-local"
            value={start}
            min={localNow()}
            onInput={(event) => setStart(event.currentTarget.value)}
          />
        </label>
        <details>
          <summary>{words.setup.more}</summary>
          <div class="setup">
            {MatchOptions && <MatchOptions key={game} onChange={setOptions} />}
            {format === 'swiss' && (
              <Choice
                legend={words.setup.rounds}
                options={ROUNDS.map((each) => [each, each || words.setup.enoughRounds] as const)}
                value={rounds}
                onChange={(next) => choose({ rounds: next })}
              />
            )}
            {format !== 'knockout' && (
              <Choice
                legend={organiserWords.finals}
                options={FINALS.map((each) => [each, each || organiserWords.noFinals] as const)}
                value={finals}
                onChange={setFinals}
              />
            )}
            {hasSemiFinals && (
              <Toggle checked={thirdPlace} onChange={setThirdPlace}>
                {organiserWords.thirdPlace}
              </Toggle>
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
            {!season && (
              <Toggle checked={rated} onChange={setRated}>
                {words.setup.rated}
              </Toggle>
            )}
            {isOffered('lobby') && (
              <Toggle checked={listed} onChange={setListed}>
                {frameWords.settings.listed}
              </Toggle>
            )}
          </div>
        </details>
        <button type="submit" class="primary large" disabled={!options || isBusy}>
          {words.setup.open}
        </button>
      </Form>
    </Dialog>
  );
}
