import type { ViewProps } from 'duelhall/view';
import { DialogButton, lazy, NamingButton, Toggle } from 'duelhall/view';
import type { VNode } from 'preact';
import type { Entrant } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';
import { Roll } from './roll.js';

type Props = ViewProps<'club'>;

const EntrantDialog = lazy(async () => (await import('./entrant-dialog.js')).EntrantDialog);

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
      <h2>{words.roll.title({ count: play.entrants.length })}</h2>
      <Roll
        play={play}
        names={room.names}
        away={room.presence.away}
        wrap={isSteering ? withMenu : undefined}
      />
      {isSteering && play.entrants.length > 0 && <small>{words.roll.hint}</small>}
      {isSteering && (
        <fieldset disabled={!room.isLive}>
          <Toggle checked={play.entryOpen} onChange={(open) => send({ type: 'set_entry', open })}>
            {words.roll.isOpen}
          </Toggle>
          <NamingButton {...props} />
        </fieldset>
      )}
    </section>
  );
}
