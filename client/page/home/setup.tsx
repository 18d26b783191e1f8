import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameCard, GameOption } from '../../../shared/protocol/messages.js';
import type { CreateRequest } from '../../../shared/protocol/requests.js';
import type { Level, TimeControl } from '../../../shared/table/state.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { homeWords } from '../../../shared/words/en/home.js';
import { isOffered } from '../links.js';
import { type OptionsProps, wordOf } from '../room/view.js';
import { Dialog } from '../ui/dialog.js';
import { Choice, Form, Toggle } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import { openNewRoom } from './new-room.js';

// The dialog that sets up one game, and its fields.

const words = homeWords.setup;

const CLOCKS = ['None', '1+1', '3+2', '5+3', '10+5'];

export function timeControlOf(label: string): TimeControl | null {
  const [minutes = 0, seconds = 0] = label.split('+').map(Number);
  return minutes > 0 ? { baseMs: minutes * 60_000, incrementMs: seconds * 1000 } : null;
}

export function ClockChoice(props: { value: string; onChange(clock: string): void }): VNode {
  const options = CLOCKS.map((clock) => [clock, timeControlOf(clock) ? clock : words.noClock] as const);
  return <Choice legend={words.clock} options={options} {...props} />;
}

export type Opponent = Level | 'human';

interface OpponentProps {
  levels: Partial<Record<Level, string>>;
  value: Opponent;
  onChange(opponent: Opponent): void;
}

export function OpponentChoice({ levels, ...choice }: OpponentProps): VNode {
  const options = Object.entries({ human: words.friend, ...levels }) as [Opponent, string][];
  return <Choice<Opponent> legend={words.opponent} options={options} {...choice} />;
}

/** A choice always has a value. A number or a text that is left empty is not sent. */
function firstValueOf(option: GameOption): unknown {
  return option.default ?? option.enum?.[0] ?? (option.type === 'boolean' ? false : undefined);
}

/** A field for each option of a game's `requestSchema`. Its `words` may name the options and their values. */
export function OptionFields({
  card: { name: game, options },
  onChange,
}: OptionsProps & { card: GameCard }): VNode {
  const [values, setValues] = useState(() =>
    Object.fromEntries(Object.entries(options).map(([key, option]) => [key, firstValueOf(option)])),
  );
  useLayoutEffect(() => onChange(values), [values]);
  function fieldOf([key, option]: [string, GameOption]): VNode {
    const label = wordOf(game, key) ?? option.title ?? option.description ?? key;
    const set = (value: unknown): void => setValues({ ...values, [key]: value });
    if (option.enum) {
      const choices = option.enum.map((each) => [each, wordOf(game, String(each)) ?? each] as const);
      return (
        <Choice key={key} legend={label} options={choices} value={values[key] as string} onChange={set} />
      );
    }
    if (option.type === 'boolean')
      return (
        <Toggle key={key} checked={values[key] === true} onChange={set}>
          {label}
        </Toggle>
      );
    const isText = option.type === 'string';
    const limits = isText
      ? { minLength: option.minLength, maxLength: option.maxLength }
      : {
          type: 'number',
          min: option.minimum,
          max: option.maximum,
          step: option.type === 'integer' ? 1 : 'any',
        };
    return (
      <label key={key} class="option">
        <small>{label}</small>
        <input
          {...(limits as object)}
          defaultValue={option.default as string | undefined}
          onInput={({ currentTarget: { value } }) =>
            set(value === '' ? undefined : isText ? value : Number(value))
          }
        />
      </label>
    );
  }
  return <>{Object.entries(options).map(fieldOf)}</>;
}

interface SetupProps {
  title: string;
  /** Undefined while a field is wrong. */
  request: (CreateRequest & { opponent?: Opponent }) | undefined;
  onClose(): void;
  /** The fields. */
  children: ComponentChildren;
}

export function SetupDialog({ title, request, onClose, children }: SetupProps): VNode {
  const [listed, setListed] = useState(false);
  const [isBusy, run] = useBusy();
  const onSubmit = (): void => {
    if (request) run(() => openNewRoom({ ...request, listed }));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form class="setup" onSubmit={onSubmit}>
        {children}
        {isOffered('lobby') && (
          <Toggle checked={listed} onChange={setListed}>
            {frameWords.settings.listed}
          </Toggle>
        )}
        <button type="submit" class="primary large" disabled={!request || isBusy}>
          {request?.opponent === 'human' || (request && !request.opponent) ? words.openRoom : words.start}
        </button>
      </Form>
    </Dialog>
  );
}
