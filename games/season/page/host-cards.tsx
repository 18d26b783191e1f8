import { frameWords, paperWords, range } from 'duelhall/kit';
import {
  ConfirmButton,
  Dialog,
  DialogButton,
  downloadPath,
  RecoveryCard,
  reporting,
  type ViewProps,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { TeamsDialog } from '../../tournament/page/seeding.js';
import type { Row } from '../table.js';
import { seasonWords as words } from '../words/en/season.js';
import { ClassListForm } from './class-list.js';
import { NewSeason, TitleForm } from './new-season.js';
import type { Printout } from './printing.js';

type Props = ViewProps<'season'> & { rows: Row[]; onPrint(what: Printout): void };

export { ClassListForm };

const MOST_BEST = 12;

function MembersCard(props: Props): VNode {
  const { room, play, send, rows, onPrint } = props;
  const hasPoints = rows.some(({ points }) => points > 0);
  return (
    <section class="card">
      <h2>{words.members({ count: rows.length })}</h2>
      <div class="buttons fill">
        <button
          type="button"
          class={play.events.length === 0 ? 'primary' : ''}
          onClick={() => onPrint('slips')}
        >
          {words.slips}
        </button>
        <DialogButton label={words.addMembers}>
          {(close) => (
            <Dialog title={words.addMembers} onClose={close}>
              <ClassListForm {...props} onDone={close} />
            </Dialog>
          )}
        </DialogButton>
        <DialogButton label={paperWords.teams}>
          {(close) => <TeamsDialog present={rows.map(({ team }) => team)} send={send} onClose={close} />}
        </DialogButton>
        <button type="button" disabled={!hasPoints} onClick={() => onPrint('standings')}>
          {paperWords.printStandings}
        </button>
        <button type="button" disabled={!hasPoints} onClick={() => onPrint('certificates')}>
          {paperWords.certificates}
        </button>
        <a
          class="button"
          href={downloadPath(room.code, 'standings.csv', 1)}
          download={`${room.code}-standings.csv`}
        >
          {words.download}
        </a>
      </div>
    </section>
  );
}

function Settings({ room, play, send }: Props): VNode {
  const pupils = play.members.flatMap(({ person, team }) =>
    room.names[person] ? { name: room.names[person], team } : [],
  );
  return (
    <section class="card">
      <h2>{frameWords.settings.title}</h2>
      <label class="plan-field">
        <span>{words.counting}</span>
        <select
          value={play.best ?? 0}
          onChange={(event) => send({ type: 'set_best', best: Number(event.currentTarget.value) || null })}
        >
          {[...new Set([...range(MOST_BEST + 1), play.best ?? 0])].map((count) => (
            <option key={count} value={count}>
              {count ? words.best({ count }) : words.all}
            </option>
          ))}
        </select>
      </label>
      <div class="buttons">
        <DialogButton class="small" label={words.retitle}>
          {(close) => (
            <Dialog title={words.retitle} onClose={close}>
              <TitleForm
                title={play.title}
                action={frameWords.controls.save}
                onSave={(title) => send({ type: 'set_title', title }).then(close)}
              />
            </Dialog>
          )}
        </DialogButton>
        <DialogButton class="small" label={words.newTerm} disabled={pupils.length === 0}>
          {(close) => <NewSeason heading={words.newTerm} pupils={pupils} onClose={close} />}
        </DialogButton>
        <ConfirmButton
          class="small"
          label={words.delete}
          title={words.delete}
          yes={frameWords.settings.yesDelete}
          onConfirm={() => reporting(room.delete())}
        >
          {words.deleting}
        </ConfirmButton>
      </div>
    </section>
  );
}

export function HostCards(props: Props): VNode {
  return (
    <>
      {props.rows.length > 0 && <MembersCard {...props} />}
      <RecoveryCard lead={words.recovery} />
      <Settings {...props} />
    </>
  );
}
