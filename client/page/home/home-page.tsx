import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, codeIn } from '../../../shared/room/code.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { homeWords as words } from '../../../shared/words/en/home.js';
import { APP_USER } from '../connection.js';
import { goTo, roomPath } from '../links.js';
import { WaitingOpponent } from '../pairing/play-someone.js';
import { GAME_CARDS, HOME_PARTS } from '../room/view.js';
import { Form } from '../ui/fields.js';
import { TopBar } from '../ui/top-bar.js';
import { useListings } from '../watch/live-rooms.js';
import { AnyGameCard } from './game-card.js';
import { ListedRooms, YourRooms } from './room-lists.js';
import { Showcase } from './showcase.js';

/** Takes a room's code, or its whole link, private or not. */
export function CodeForm(): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const onSubmit = async (): Promise<void> => {
    const code = codeIn(typed);
    const response = code && (await fetch(`api/rooms/${code}`).catch(() => null));
    if (!code) setProblem(words.code.malformed({ length: CODE_LENGTH }));
    else if (!response) setProblem(frameWords.trouble.unreachable);
    else if (response.status === 404) setProblem(words.code.unknown({ code }));
    else goTo(roomPath(code) + (/#pass=[\w-]+/.exec(typed)?.[0] ?? ''));
  };
  return (
    <Form class="code-form" onSubmit={onSubmit}>
      <div class="joined">
        <input
          aria-label={words.code.label}
          placeholder={words.code.label}
          value={typed}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem('');
          }}
        />
        <button type="submit">{words.code.join}</button>
      </div>
      <p class="warning" role="alert">
        {problem}
      </p>
    </Form>
  );
}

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

export function Home(): VNode {
  const parts = [...HOME_PARTS];
  const listings = useListings() ?? [];
  return (
    <>
      <TopBar />
      <main class="home">
        <section class="hero">
          <Candles />
          <h1>{words.hall.title}</h1>
          <WaitingOpponent>
            <p>{APP_USER === undefined ? words.hall.lead : words.hall.leadInApp}</p>
          </WaitingOpponent>
        </section>
        <Showcase listings={listings} />
        <CodeForm />
        <div class="games">
          {parts.map(([game, { Card }]) => Card && <Card key={game} />)}
          {GAME_CARDS.map((card) => (
            <AnyGameCard key={card.name} card={card} />
          ))}
        </div>
        <div class="card play-now">
          {parts.map(([game, { PlayNow }]) => PlayNow && <PlayNow key={game} />)}
        </div>
        <ListedRooms listings={listings} />
        <YourRooms />
      </main>
      <footer>{words.hall.footer}</footer>
    </>
  );
}
