import type { VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../../../shared/games/duel/bundled-rosters.js';
import { NORMAL_TICK_MS } from '../duel/speeds.js';
import { LabyrinthSetup } from '../labyrinth/setup.js';
import { DialogButton } from '../ui/dialog-button.js';
import { useBusy } from '../ui/hooks.js';
import { TopBar } from '../ui/top-bar.js';
import { CodeForm } from './code-form.js';
import { CLUB_NIGHT, openNewRoom } from './new-room.js';
import { Candles, HousesPicture, TilesPicture } from './pictures.js';
import { ListedRooms, VisitedRooms } from './room-lists.js';

export function Home(): VNode {
  const [isBusy, run] = useBusy();
  const hostDuel = (): void =>
    run(() => openNewRoom({ game: 'duel', roster: BUNDLED_ROSTERS[0].text, tickMs: NORMAL_TICK_MS }));
  const openClub = (): void => run(() => openNewRoom(CLUB_NIGHT));
  return (
    <>
      <TopBar />
      <main class="home">
        <section class="hero">
          <Candles />
          <h1>The hall is open</h1>
          <p>Host a game and share its link. No account needed.</p>
          <CodeForm />
        </section>
        <div class="games">
          <section class="card">
            <HousesPicture />
            <h2>The Dueling Club</h2>
            <p>
              Four houses cross the grid, and duel wherever they meet. Watch a roster play out, or open a club
              night, where everyone with a phone enters a squad.
            </p>
            <div class="buttons fill">
              <button type="button" class="primary large" disabled={isBusy} onClick={hostDuel}>
                Host a duel
              </button>
              <button type="button" class="large" disabled={isBusy} onClick={openClub}>
                Open a club night
              </button>
            </div>
          </section>
          <section class="card">
            <TilesPicture />
            <h2>The Labyrinth</h2>
            <p>
              Slide tiles to build a path across the board, and to break your opponent's. Play a friend or the
              computer.
            </p>
            <div class="buttons fill">
              <DialogButton class="primary large" label="Play the Labyrinth">
                {(close) => <LabyrinthSetup onClose={close} />}
              </DialogButton>
            </div>
          </section>
        </div>
        <ListedRooms />
        <VisitedRooms />
      </main>
      <footer>An unofficial fan project.</footer>
    </>
  );
}
