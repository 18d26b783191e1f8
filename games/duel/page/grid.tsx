import { itemAt, range } from 'duelhall/kit';
import { Component, type ComponentChildren, type VNode } from 'preact';
import type { House } from '../dueler.js';
import { GRID_SIZE } from '../dueler.js';
import type { Scene } from '../replay.js';
import { duelWords as words } from '../words/en/duel.js';
import { Emblem, FittedName } from './emblem.js';
import { placeDuelers } from './placement.js';

/** With more on the grid than this, names would only cover each other. */
const MOST_NAMED = 40;
const SMALLEST_OWN = 0.8;
/** Three or four on a square: too small on a phone to show each one's energy. */
const PACKED_BELOW = 0.6;
const NOBODY: ReadonlySet<number> = new Set();

interface TokenProps {
  house: House;
  x: number;
  y: number;
  scale: number;
  /** How far down the roster they are, from 0 to 1. */
  share: number;
  classes: string;
  badge: string;
  name: string;
}

const labelOf = (name: string): string =>
  name.replace(/^Computer ([GRHS]\d+)$/, (_, tag) => words.grid.computer({ tag }));

class Token extends Component<TokenProps> {
  // Of 500 tokens, a step changes a handful.
  override shouldComponentUpdate(next: TokenProps): boolean {
    return (Object.keys(next) as (keyof TokenProps)[]).some((key) => next[key] !== this.props[key]);
  }

  render({ house, x, y, scale, share, classes, badge, name }: TokenProps): VNode {
    const transform = `translate(${x * 100}%, ${(GRID_SIZE - 1 - y) * 100}%) scale(${scale})`;
    return (
      <div class={classes} style={{ transform, '--share': share }}>
        <Emblem house={house} />
        {badge && <b>{badge}</b>}
        {name && <FittedName name={labelOf(name)} />}
      </div>
    );
  }
}

interface GridProps {
  scene: Scene;
  /** The viewer's own duelers, which stand out. */
  own?: ReadonlySet<number>;
  /** Brings the duelers in one after another. */
  isRevealing?: boolean;
  /** Drawn over the grid. */
  children?: ComponentChildren;
}

export function Grid({
  scene: { standings, turn, clash },
  own = NOBODY,
  isRevealing,
  children,
}: GridProps): VNode {
  const dueling = clash ? [clash.challenger, clash.opponent] : [];
  const placements = placeDuelers(standings, dueling, (dueler) => own.has(dueler));
  const onGrid = standings.filter(({ fate }) => fate === 'on_grid').length;
  const clashSquare = clash && itemAt(standings, clash.challenger);
  return (
    <div class="board-frame">
      <div class={isRevealing ? 'arena revealing' : 'arena'}>
        {['x', 'y'].map((axis) => (
          <div key={axis} class={`axis ${axis}`} aria-hidden="true">
            {range(GRID_SIZE).map((number) => (
              <span key={number}>{number}</span>
            ))}
          </div>
        ))}
        <div class="squares" role="img" aria-label={words.grid.label({ count: onGrid })}>
          {clashSquare && (
            <i
              key={`${clash.challenger} ${clash.opponent}`}
              class={`spark ${clash.outcome}`}
              style={{ left: `${clashSquare.x * 10}%`, bottom: `${clashSquare.y * 10}%` }}
            />
          )}
          <div>
            {standings.map(({ house, name, energy, fate }, dueler) => {
              const { count, ...place } = itemAt(placements, dueler);
              const classes = [
                'token',
                fate,
                count === 0 && 'under',
                count > 1 && 'stack',
                place.scale < 1 && !own.has(dueler) && 'crowded',
                place.scale < PACKED_BELOW && 'packed',
                own.has(dueler) && 'own',
                dueling.includes(dueler) && 'dueling',
                dueler === turn?.dueler && 'mover',
              ];
              return (
                <Token
                  key={dueler}
                  house={house}
                  {...place}
                  scale={own.has(dueler) && count > 0 ? Math.max(place.scale, SMALLEST_OWN) : place.scale}
                  share={dueler / standings.length}
                  classes={classes.filter(Boolean).join(' ')}
                  badge={count > 1 ? `×${count}` : count === 1 ? words.grid.amount({ count: energy }) : ''}
                  name={count === 1 && place.scale === 1 && onGrid <= MOST_NAMED ? name : ''}
                />
              );
            })}
          </div>
        </div>
        {children}
      </div>
    </div>
  );
}
