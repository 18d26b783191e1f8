import type { ComponentChildren, VNode } from 'preact';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { CreateRequest } from '../../../shared/protocol/requests.js';
import { homeWords as words } from '../../../shared/words/en/home.js';
import { APP_USER } from '../connection.js';
import { ADDED_GAMES } from '../room/view.js';
import { useBusy } from '../ui/hooks.js';
import { TopBar } from '../ui/top-bar.js';
import { CodeForm } from './code-form.js';
import { openNewRoom } from './new-room.js';
import { ListedRooms, type ListProps } from './room-lists.js';

/** Each candle's place across and down the page in percent, and its height in rem. */
const CANDLES = [
  [1, 34, 2.6],
  [7, 4, 1.7],
  [12, 55, 3.2],
  [18, 14, 2.1],
  [82, 10, 2.3],
  [87, 52, 3],
  [93, 2, 1.6],
  [98, 36, 2.5],
] as const;

function Candles(): VNode {
  return (
    <div class="candles" aria-hidden="true">
      {CANDLES.map(([left, top, height], index) => (
        <i
          key={left}
          style={{
            left: `${left}%`,
            top: `${top}%`,
            height: `${height}rem`,
            animationDelay: `${-1.7 * index}s`,
          }}
        />
      ))}
    </div>
  );
}

function AddedGameCard({ name, title, description }: GameCard): VNode {
  const [isBusy, run] = useBusy();
  const host = (): void => run(() => openNewRoom({ game: name } as CreateRequest));
  return (
    <section class="card">
      <div class="picture initial" aria-hidden="true">
        {[...title][0]}
      </div>
      <h2>{title}</h2>
      <p>{description}</p>
      <div class="buttons fill">
        <button type="button" class="primary large" disabled={isBusy} onClick={host}>
          {words.cards.play({ title })}
        </button>
      </div>
    </section>
  );
}

interface HomeProps extends ListProps {
  /** The ways into a game that take one tap. */
  playNow: VNode;
  yourRooms: VNode;
  /** The cards of the games whose views are part of the page. */
  children: ComponentChildren;
}

export function Home({ pages, detailOf, playNow, yourRooms, children }: HomeProps): VNode {
  return (
    <>
      <TopBar />
      <main class="home">
        <section class="hero">
          <Candles />
          <h1>{words.hall.title}</h1>
          <p>{APP_USER === undefined ? words.hall.lead : words.hall.leadInApp}</p>
          <CodeForm />
        </section>
        <div class="card play-now">{playNow}</div>
        <div class="games">
          {children}
          {ADDED_GAMES.map((game) => (
            <AddedGameCard key={game.name} {...game} />
          ))}
        </div>
        <ListedRooms pages={pages} detailOf={detailOf} />
        {yourRooms}
      </main>
      <footer>{words.hall.footer}</footer>
    </>
  );
}
