import type { LiveRoom } from 'duelhall/client';
import { paperWords, withHalves } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { Choice, ConfirmButton, Dialog, DialogButton, Form, GiveBackButton, NameForm } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { opponentIn, type Result, scoreIn } from '../games.js';
import { possibleRulings } from '../room/rulings.js';
import { type Entrant, hasLeft, hasTeams, type Match, teamOf } from '../room/state.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { entrantName, noteOn, pairOf, RoomLink, verdictOn } from './wording.js';

type Props = ViewProps<'tournament'> & { onClose(): void };

function RulingDialog({ room, play, send, game, onClose }: Props & { game: number }): VNode {
  const [result, setResult] = useState<Result | null>(null);
  const match = play.games[game] as Match;
  const pair = pairOf(room, match);
  const onSubmit = (): void => {
    if (result) void send({ type: 'rule', game, result });
    onClose();
  };
  return (
    <Dialog title={words.host.ruleTitle(pair)} onClose={onClose}>
      <Form class="setup" onSubmit={onSubmit}>
        <Choice<Result>
          legend={words.host.result}
          class="ruling"
          options={possibleRulings(play, game).map((each) => [
            each,
            verdictOn(room, { ...match, result: each }),
          ])}
          value={result}
          onChange={setResult}
        />
        <p>
          {words.host.ruling} {play.rated && words.host.ratingStays}
        </p>
        <button type="submit" class="primary" disabled={!result}>
          {words.host.yesRule}
        </button>
      </Form>
    </Dialog>
  );
}

function GameLine({ game, entrant, ...props }: Props & { game: number; entrant: number }): VNode {
  const { room, play, isHost } = props;
  const match = play.games[game] as Match;
  const { round, blue, result } = match;
  const name = entrantName(room, opponentIn(match, entrant));
  const line = blue === null ? words.games.bye({ round }) : words.games.against({ round, name });
  return (
    <li>
      <span>
        {match.room ? <RoomLink code={match.room}>{line}</RoomLink> : line}{' '}
        <small>{result ? noteOn(match) : words.games.inPlay}</small>
      </span>
      <b>{result && withHalves(scoreIn(match, entrant))}</b>
      {isHost && possibleRulings(play, game).length > 0 && (
        <DialogButton class="small" label={words.host.rule}>
          {(close) => <RulingDialog {...props} game={game} onClose={close} />}
        </DialogButton>
      )}
    </li>
  );
}

/** One entrant's games, and what a watcher or the host can do about them. */
export function EntrantDialog({
  entrant,
  onFollow,
  ...props
}: Props & { entrant: Entrant; onFollow(): void }): VNode {
  const { room, play, send, isHost, onClose } = props;
  const { number, person, status } = entrant;
  const name = entrantName(room, number);
  const games = play.games.flatMap(({ red, blue }, game) => (red === number || blue === number ? game : []));
  const isOthers = play.stage !== 'finished' && person !== room.you;
  return (
    <Dialog title={name} onClose={onClose}>
      {games.length === 0 && <p>{words.games.noneYet}</p>}
      <ol class="own-games">
        {games.map((game) => (
          <GameLine key={game} {...props} game={game} entrant={number} />
        ))}
      </ol>
      {isHost && status !== 'removed' && (
        <NameForm
          name={name}
          onSave={(next) => {
            void send({ type: 'rename_entrant', entrant: number, name: next });
            onClose();
          }}
        />
      )}
      {isHost && hasTeams(play) && play.stage !== 'finished' && (
        <Choice
          legend={paperWords.team}
          options={[...new Set(play.entrants.flatMap((each) => teamOf(play, each.number) ?? []))].map(
            (team) => [team, team] as const,
          )}
          value={teamOf(play, number)}
          onChange={(team) => send({ type: 'set_team', entrant: number, team })}
        />
      )}
      <div class="buttons">
        {isHost && person !== room.you && status !== 'removed' && !entrant.computer && (
          <GiveBackButton room={room as LiveRoom} person={person} name={name} />
        )}
        {isHost && isOthers && status !== 'removed' && (
          <ConfirmButton
            label={words.host.remove}
            title={words.host.askRemove({ name })}
            yes={words.host.yesRemove}
            onConfirm={() => send({ type: 'remove_entrant', entrant: number }).then(onClose)}
          >
            {words.host.removing}
          </ConfirmButton>
        )}
        {isOthers && !hasLeft(entrant) && (
          <button type="button" onClick={onFollow}>
            {words.games.follow}
          </button>
        )}
      </div>
    </Dialog>
  );
}
