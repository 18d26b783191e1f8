import type { VNode } from 'preact';
import { BUNDLED_ROSTERS } from '../../../games/duel/bundled-rosters.js';
import { HOUSES } from '../../../games/duel/dueler.js';
import { Emblem } from '../../../games/duel/page/emblem.js';
import { NORMAL_TICK_MS, SLOW_TICK_MS } from '../../../games/duel/page/speeds.js';
import type { Cell, Side } from '../../../games/labyrinth/board.js';
import { NextRungButton } from '../../../games/labyrinth/page/ladder.js';
import { PuzzleEntries } from '../../../games/labyrinth/page/puzzles/entries.js';
import { LabyrinthSetup } from '../../../games/labyrinth/page/setup.js';
import { TilePicture } from '../../../games/labyrinth/page/tile.js';
import type { Listing } from '../../../shared/protocol/messages.js';
import type { Naming } from '../../../shared/room/door.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { homeWords as words } from '../../../shared/words/en/home.js';
import { Home } from '../home/home.js';
import { openNewRoom } from '../home/new-room.js';
import { YourRooms } from '../me/your-rooms.js';
import { PlaySomeone } from '../pairing/play-someone.js';
import type { GamePages } from '../room/view.js';
import { recall } from '../storage.js';
import { DialogButton } from '../ui/dialog.js';
import { useBusy } from '../ui/hooks.js';
import { lazy } from '../ui/lazy.js';

const TournamentSetup = lazy(
  async () => (await import('../../../games/tournament/page/setup.js')).TournamentSetup,
);

function HousesPicture(): VNode {
  return (
    <div class="picture">
      {HOUSES.map((house) => (
        <Emblem key={house} house={house} />
      ))}
    </div>
  );
}

const TILE_ROW: [Cell, Side | null][] = [
  ['-', 'blue'],
  ['+', 'red'],
  ['-', 'blue'],
  ['X', null],
];

function TilesPicture(): VNode {
  return (
    <div class="picture tight">
      {TILE_ROW.map(([cell, owner], index) => (
        <TilePicture key={index} cell={cell} owner={owner} />
      ))}
    </div>
  );
}

function detailOf({ game, facts, detail }: Listing, pages: GamePages): string {
  if (!facts || !Object.hasOwn(words.details, game)) return detail;
  // A tournament's facts have its game's title in English.
  const title = facts.game && pages(facts.game as string).title;
  return words.details[game]({ ...facts, title } as never);
}

/** The home page with the bundled games' cards. */
export function BundledHome({ pages }: { pages: GamePages }): VNode {
  const [isBusy, run] = useBusy();
  const hostDuel = (): void =>
    run(() => openNewRoom({ game: 'duel', roster: BUNDLED_ROSTERS[0].text, tickMs: NORMAL_TICK_MS }));
  const openClub = (): void =>
    run(() => openNewRoom({ game: 'club', tickMs: SLOW_TICK_MS, naming: recall<Naming>('naming', 'typed') }));
  const playNow = (
    <>
      <PlaySomeone />
      <PuzzleEntries>
        <NextRungButton />
      </PuzzleEntries>
    </>
  );
  return (
    <Home
      pages={pages}
      detailOf={(listing) => detailOf(listing, pages)}
      playNow={playNow}
      yourRooms={<YourRooms pages={pages} />}
    >
      <section class="card">
        <HousesPicture />
        <h2>{frameWords.games.duel}</h2>
        <p>{words.cards.duel}</p>
        <div class="buttons fill">
          <button type="button" class="primary large" disabled={isBusy} onClick={hostDuel}>
            {words.cards.hostDuel}
          </button>
          <button type="button" class="large" disabled={isBusy} onClick={openClub}>
            {words.cards.openClub}
          </button>
        </div>
      </section>
      <section class="card">
        <TilesPicture />
        <h2>{frameWords.games.labyrinth}</h2>
        <p>{words.cards.labyrinth}</p>
        <div class="buttons fill">
          <DialogButton class="primary large" label={words.cards.playLabyrinth}>
            {(close) => <LabyrinthSetup onClose={close} />}
          </DialogButton>
          <DialogButton class="large" label={words.cards.hostTournament}>
            {(close) => <TournamentSetup onClose={close} />}
          </DialogButton>
        </div>
      </section>
    </Home>
  );
}
