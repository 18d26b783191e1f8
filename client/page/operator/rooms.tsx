import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { OverseenRoom } from '../../../shared/protocol/operator.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { homeWords } from '../../../shared/words/en/home.js';
import { operatorWords } from '../../../shared/words/en/operator.js';
import type { PlainAct } from '../../routes.js';
import { roomPath } from '../links.js';
import { pages } from '../room/mount.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Form, Toggle } from '../ui/fields.js';
import { useBusy } from '../ui/hooks.js';
import type { Dashboard } from './dashboard.js';
import { BlockButton } from './dashboard.js';

const words = operatorWords.rooms;

interface Props {
  dashboard: Dashboard;
}

/** A person or an address: a tap finds their other rooms. */
function Party({
  dashboard,
  target,
  name = target,
}: {
  dashboard: Dashboard;
  target: string;
  name?: string;
}): VNode {
  return (
    <span class="party">
      <button
        type="button"
        class="link"
        onClick={() => dashboard.setSearch({ text: target, onlyListed: false })}
      >
        <bdi>{name}</bdi>
      </button>
      <BlockButton dashboard={dashboard} target={target} who={name} />
    </span>
  );
}

function RoomDetails({ dashboard, found }: Props & { found: OverseenRoom }): VNode {
  const { room, game, status, listed, at, maker, parent, address, names } = found;
  const people = Object.entries(names);
  return (
    <div>
      <p>
        <a href={roomPath(room)} target="_blank" rel="noopener" translate={false}>
          {room}
        </a>
        <strong>{game && pages(game).title}</strong>
        <span>{homeWords.rooms.statuses[status]}</span>
        {listed && <b>{words.listed}</b>}
        <small>{operatorWords.time({ at })}</small>
      </p>
      {maker && (
        <p>
          <small>{words.maker}</small>
          <Party dashboard={dashboard} target={maker} name={names[maker]} />
        </p>
      )}
      {address && (
        <p>
          <small>{operatorWords.blocks.kinds.address}</small>
          <Party dashboard={dashboard} target={address} />
        </p>
      )}
      {parent && (
        <p>
          <small>{words.maker}</small>
          <button
            type="button"
            class="link"
            translate={false}
            onClick={() => dashboard.setSearch({ text: parent, onlyListed: false })}
          >
            {parent}
          </button>
        </p>
      )}
      {people.some(([person]) => person !== maker) && (
        <details>
          <summary>{words.people({ count: people.length })}</summary>
          <p>
            {people.map(([person, name]) => (
              <Party key={person} dashboard={dashboard} target={person} name={name} />
            ))}
          </p>
        </details>
      )}
    </div>
  );
}

function SearchForm({ dashboard: { search, setSearch } }: { dashboard: Dashboard }): VNode {
  const [text, setText] = useState(search.text);
  useLayoutEffect(() => setText(search.text), [search]);
  return (
    <>
      <Form class="joined" onSubmit={() => setSearch({ ...search, text })}>
        <input
          aria-label={words.query}
          placeholder={words.query}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">{words.search}</button>
      </Form>
      <Toggle checked={search.onlyListed} onChange={(onlyListed) => setSearch({ text, onlyListed })}>
        {words.onlyListed}
      </Toggle>
    </>
  );
}

export function Rooms({ dashboard }: Props): VNode {
  const { rooms, total } = dashboard.found;
  const codes = rooms.map(({ room }) => room);
  const [ticked, setTicked] = useState<string[]>([]);
  const [isBusy, run] = useBusy();
  // Nothing out of sight is acted on.
  const chosen = codes.filter((code) => ticked.includes(code));
  const actOnChosen = async (act: PlainAct): Promise<void> => {
    const failures: unknown[] = [];
    for (const code of chosen) await dashboard.operator.act(act, code).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
    setTicked([]);
  };
  const isIdle = isBusy || chosen.length === 0;
  return (
    <section class="card">
      <h2>{words.title}</h2>
      <SearchForm dashboard={dashboard} />
      <div class="buttons">
        <Toggle
          checked={chosen.length > 0 && chosen.length === codes.length}
          onChange={(all) => setTicked(all ? codes : [])}
        >
          {words.all}
        </Toggle>
        <button
          type="button"
          class="small"
          disabled={isIdle}
          onClick={() => run(() => dashboard.carryOut(actOnChosen('unlist')))}
        >
          {words.unlist}
        </button>
        <ConfirmButton
          class="small"
          disabled={isIdle}
          label={words.delete}
          title={words.askDelete({ count: chosen.length })}
          yes={frameWords.settings.yesDelete}
          onConfirm={() => run(() => dashboard.carryOut(actOnChosen('delete')))}
        >
          {chosen.join(' ')}
        </ConfirmButton>
        <small role="status">
          {total === 0 ? operatorWords.none : words.shown({ count: rooms.length, total })}
        </small>
      </div>
      <ul class="rows">
        {rooms.map((found) => (
          <li key={found.room}>
            <Toggle
              checked={chosen.includes(found.room)}
              onChange={(isOn) =>
                setTicked(isOn ? [...chosen, found.room] : chosen.filter((code) => code !== found.room))
              }
            >
              <span class="unseen">{words.select(found)}</span>
            </Toggle>
            <RoomDetails dashboard={dashboard} found={found} />
          </li>
        ))}
      </ul>
    </section>
  );
}
