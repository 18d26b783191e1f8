import { withHalves } from 'duelhall/kit';
import { ConfirmButton, Dialog, NameForm, roomPath, useAsked, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { opponentIn, scoreIn } from '../../tournament/games.js';
import { entrantName, type Tournament } from '../../tournament/page/wording.js';
import { tournamentWords } from '../../tournament/words/en/tournament.js';
import type { Fixture } from '../room/state.js';
import type { Row } from '../table.js';
import { seasonWords as words } from '../words/en/season.js';
import { inOrder } from './events.js';
import { codeOf, eventTime, eventTitle, memberName } from './table.js';

type Props = ViewProps<'season'> & { row: Row; onClose(): void; onSlip(): void };

/** Read from the event itself, so that the season stays small. */
function Games({ event, member }: { event: Fixture; member: number }): VNode | null {
  const { value } = useAsked<Tournament>(async () => (await fetch(`api/rooms/${event.room}/state`)).json());
  const play = value?.state?.play;
  if (!play) return null;
  const entrant = Number(
    Object.entries(play.season?.members ?? {}).findLast(([, each]) => each.member === member)?.[0],
  );
  const { bye, against } = tournamentWords.games;
  // A club night's games are its tournaments.
  const lines = play.games
    ? play.games
        .filter(({ red, blue }) => red === entrant || blue === entrant)
        .map((match) => ({
          href: match.room ? roomPath(match.room) : undefined,
          text:
            match.blue === null
              ? bye(match)
              : against({ round: match.round, name: entrantName(value, opponentIn(match, entrant)) }),
          score: withHalves(scoreIn(match, entrant)),
        }))
    : Array.from({ length: play.gameNumber }, (_, index) => ({
        href: `${roomPath(event.room)}?game=${index + 1}`,
        text: words.game({ number: index + 1 }),
        score: '',
      }));
  return (
    <ol class="own-games">
      {lines.map(({ href, text, score }, place) => (
        <li key={place}>
          <a href={href}>{text}</a> <b>{score}</b>
        </li>
      ))}
    </ol>
  );
}

function Result({ event, row }: Props & { event: Fixture }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const place = event.places.find(({ member }) => member === row.member);
  if (!place) return null;
  const counts = row.counted.includes(event.room);
  const notes = [
    words.on({ at: eventTime(event) }),
    place.rank && words.place({ rank: place.rank }),
    !counts && words.leftOut,
  ];
  return (
    <details class="result" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <bdi>{eventTitle(event)}</bdi> <small>{notes.filter(Boolean).join(' · ')}</small>
        <b>{counts ? place.points : `(${place.points})`}</b>
      </summary>
      {isOpen && <Games event={event} member={row.member} />}
    </details>
  );
}

function HostTools({ room, play, send, row, onSlip }: Props): VNode {
  const { member } = row;
  const name = memberName(room, row);
  const teamsId = useId();
  return (
    <>
      <NameForm
        key={name}
        name={name}
        onSave={(next) => send({ type: 'rename_member', member, name: next })}
      />
      <label class="plan-field">
        <span>{words.team}</span>
        <input
          key={row.team}
          list={teamsId}
          defaultValue={row.team ?? ''}
          onChange={({ currentTarget: { value } }) =>
            send({ type: 'set_team', member, team: value.trim() || null })
          }
        />
        <datalist id={teamsId}>
          {[...new Set(play.members.flatMap(({ team }) => team ?? []))].map((team) => (
            <option key={team} value={team} />
          ))}
        </datalist>
      </label>
      <details>
        <summary>{words.showCode}</summary>
        <strong class="room-code" translate={false}>
          {codeOf(room, row)}
        </strong>
      </details>
      <div class="buttons">
        <button type="button" onClick={onSlip}>
          {words.slip}
        </button>
        <ConfirmButton
          label={words.replaceCode}
          title={words.replaceCode}
          yes={words.replaceCode}
          onConfirm={() => send({ type: 'replace_code', member })}
        >
          {words.replacing({ name })}
        </ConfirmButton>
        <ConfirmButton
          label={words.remove}
          title={words.askRemove({ name })}
          yes={words.remove}
          onConfirm={() => send({ type: 'remove_member', member })}
        >
          {words.removing}
        </ConfirmButton>
      </div>
    </>
  );
}

/** A member's page: their events and games, and what the host can do for them. */
export function MemberDialog(props: Props): VNode {
  const { room, play, row, isHost, onClose } = props;
  const hasPlayed = play.events.some(({ places }) => places.some(({ member }) => member === row.member));
  return (
    <Dialog title={memberName(room, row)} onClose={onClose}>
      <p>
        {hasPlayed ? words.standing(row) : words.notPlayed} {row.team && <bdi>({row.team})</bdi>}
      </p>
      {hasPlayed && (
        <div>
          {inOrder(play.events).map((event) => (
            <Result key={event.room} {...props} event={event} />
          ))}
        </div>
      )}
      {isHost && <HostTools {...props} />}
    </Dialog>
  );
}
