import type { VNode } from 'preact';
import { distinctNames } from '../../../shared/games/club/namesakes.js';
import type { Entrant } from '../../../shared/games/club/room/state.js';
import type { Command } from '../../../shared/protocol/requests.js';
import { nameOf } from '../../../shared/room/people.js';
import type { ViewProps } from '../room/view.js';
import { Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Toggle } from '../ui/fields.js';
import { NameForm } from '../ui/name-form.js';
import { Roll } from './roll.js';

type Props = ViewProps<'club'>;

function EntrantDialog({
  room,
  play,
  send,
  entrant,
  onClose,
}: Props & { entrant: Entrant; onClose(): void }): VNode {
  const name = nameOf(room.names, entrant.person);
  const act = (command: Command<'club'>): void => {
    void send(command);
    onClose();
  };
  return (
    <Dialog title={nameOf(distinctNames(play.entrants, room.names), entrant.person)} onClose={onClose}>
      <NameForm
        name={name}
        onSave={(next) => act({ type: 'rename_entrant', entrant: entrant.number, name: next })}
      />
      <small>
        A name that you give sticks, in earlier tournaments too. Somebody you remove stays out until you close
        entry and open it again.
      </small>
      <div class="buttons fill">
        {entrant.person !== room.you && (
          <button type="button" onClick={() => act({ type: 'make_host', person: entrant.person })}>
            Hand over hosting
          </button>
        )}
        <button type="button" onClick={() => act({ type: 'remove_entrant', entrant: entrant.number })}>
          Remove from the club
        </button>
      </div>
    </Dialog>
  );
}

export function EntrantsCard(props: Props): VNode {
  const { room, play, send } = props;
  const isSteering = props.isHost && !props.isEarlier;
  const withMenu = (entrant: Entrant, label: VNode): VNode => (
    <DialogButton class="small" label={label}>
      {(close) => <EntrantDialog {...props} entrant={entrant} onClose={close} />}
    </DialogButton>
  );
  return (
    <section class="card">
      <h2>Entrants ({play.entrants.length})</h2>
      <Roll play={play} names={room.names} wrap={isSteering ? withMenu : undefined} />
      {isSteering && play.entrants.length > 0 && (
        <small>Choose a name to rename or remove them, or to make them host.</small>
      )}
      {isSteering && (
        <Toggle checked={play.entryOpen} onChange={(open) => send({ type: 'set_entry', open })}>
          Entry is open
        </Toggle>
      )}
    </section>
  );
}
