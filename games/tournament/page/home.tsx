import { DialogButton, GAME_CARDS, type GamePages, HOME_PARTS, lazy, roomPath } from 'duelhall/view';
import type { VNode } from 'preact';
import type { Format } from '../games.js';
import { tournamentHomeWords as words } from '../words/en/home.js';

const TournamentSetup = lazy(async () => (await import('./setup.js')).TournamentSetup);

/** The facts have the game's title in English. */
export function describeListing(
  facts: { game: string; format: Format; entrants: number },
  pages: GamePages,
): string {
  return words.listing({ ...facts, title: pages(facts.game).title });
}

/** A tournament is hosted from the card of the first game that can have one. */
export function CardButton({ game, pages }: { game: string; pages: GamePages }): VNode | null {
  const games = [
    ...[...HOME_PARTS].flatMap(([name, { MatchOptions }]) => (MatchOptions ? name : [])),
    ...GAME_CARDS.flatMap(({ name, canMatch }) => (canMatch ? name : [])),
  ];
  const season = new URLSearchParams(location.search).get('season');
  // A season's page sends its host here to plan an event.
  if (season && game === games[0])
    return (
      <TournamentSetup
        games={games}
        pages={pages}
        season={season}
        onClose={() => location.replace(roomPath(encodeURIComponent(season)))}
      />
    );
  return game === games[0] ? (
    <DialogButton class="large" label={words.host}>
      {(close) => <TournamentSetup games={games} pages={pages} onClose={close} />}
    </DialogButton>
  ) : null;
}
