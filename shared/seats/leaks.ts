import { type Seal, sealsIn } from '../room/referee.js';
import { type LocalRoom, playerIn } from './local-room.js';

// A card that is played becomes public, so a secret's value may turn up anywhere by right, or by chance. It has leaked
// only if one field holds it every time that it is sealed, whatever its value.

/** Fewer could be chance. */
const LEAST_CASES = 20;

/** Where `wanted` stands inside `value`, as JSON. The secret's own seat is written as `*`, to be the same for every seat. */
function* pathsTo(wanted: string, value: unknown, path: string, seat: string | undefined): Generator<string> {
  if (JSON.stringify(value) === wanted) yield path;
  else if (typeof value === 'object' && value !== null)
    for (const [key, part] of Object.entries(value))
      if (!['seal', '$table', 'at'].includes(key))
        yield* pathsTo(wanted, part, `${path}.${key === seat ? '*' : key}`, seat);
}

const seatOf = ({ audience }: Seal): string | undefined => /^seat:(\d+)$/.exec(audience ?? '')?.[1];

/** A seal that reaches nobody by mistake, or that the game's own `audiencesOf` sends to somebody for whom it plainly isn't. */
export function misaddressedSeal({ game, state, seals }: LocalRoom): string | null {
  const isSentTo = ({ audience }: Seal, seat: number): boolean =>
    audience !== null && (game.audiencesOf?.(state, playerIn(seat)).includes(audience) ?? false);
  const seats = [...state.seats.keys()];
  for (const seal of seals) {
    const isForNobody = seal.audience !== null && !(Number(seatOf(seal)) in seats);
    if (isForNobody && !game.seating.rules.audiencesOf)
      return `The seal ${seal.key} is for ${seal.audience}, which is no seat. Write seat:0, seat:1 and so on, or null for nobody.`;
    const readers = seats.filter((seat) => isSentTo(seal, seat));
    const intruder = readers.find((seat) => String(seat) !== (seatOf(seal) ?? String(seat)));
    if (intruder !== undefined)
      return `The seal ${seal.key}, for ${seal.audience}, is sent to seat ${intruder}.`;
    if (readers.length > 0 && isSentTo(seal, seats.length))
      return `The seal ${seal.key}, for ${seal.audience}, is sent to watchers.`;
  }
  return null;
}

/** Watches many games for a field that always gives a seal away. `Example` is how to show one case. */
export class Leaks<Example extends unknown[]> {
  private readonly suspects = new Map<
    string,
    { paths: string[]; values: Set<string>; cases: number; example: Example }
  >();

  /** Later events of a move may reveal what it has sealed. Those of a deal may not. */
  note(events: LocalRoom['commits'][number], isMove: boolean, example: Example): void {
    const seals = events.flatMap(({ seal }) => sealsIn(seal));
    for (const [index, event] of events.entries())
      for (const seal of sealsIn(event.seal).filter(({ data }) => data !== null)) {
        const [wanted, seat] = [JSON.stringify(seal.data), seatOf(seal)];
        const others = seals.filter(({ audience }) => audience !== null && audience !== seal.audience);
        const paths = [
          ...(isMove ? events.slice(0, index + 1) : events).flatMap((each) => [
            ...pathsTo(wanted, each, `the event's field ${each.type}`, seat),
          ]),
          ...others.flatMap(({ data }) =>
            [...pathsTo(wanted, data, "another audience's seal, at data", seat)].filter((path) =>
              path.includes('.'),
            ),
          ),
        ];
        const kind = `${seal.key.replace(/\d+/g, 'N')} of the event ${event.type}`;
        const suspect = this.suspects.get(kind) ?? { paths, values: new Set<string>(), cases: 0, example };
        suspect.paths = suspect.paths.filter((path) => paths.includes(path));
        suspect.cases += 1;
        if (suspect.values.size < 2) suspect.values.add(wanted);
        if (example.length < suspect.example.length) suspect.example = example;
        this.suspects.set(kind, suspect);
      }
  }

  find(): { message: string; example: Example } | null {
    for (const [kind, { paths, values, cases, example }] of this.suspects)
      if (paths.length > 0 && values.size > 1 && cases >= LEAST_CASES)
        return { message: `The seal ${kind} is given away by ${paths[0]}.`, example };
    return null;
  }
}
