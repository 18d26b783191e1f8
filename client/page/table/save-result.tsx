import type { VNode } from 'preact';
import { pointsFor, type Result, sidesOf } from '../../../shared/table/state.js';
import { withHalves } from '../../../shared/words/format.js';
import { SavePicture } from '../room/save-picture.js';
import type { TableProps } from './props.js';
import { playerName } from './seats.js';

export function SaveResult(props: TableProps): VNode {
  const { room, table, title, sideNames } = props;
  const scores = sidesOf(table).map((side) => ({
    name: playerName(props, side),
    note: sideNames[side],
    score: withHalves(pointsFor(side, table.result as Result)),
  }));
  return <SavePicture code={room.code} gameNumber={table.gameNumber} title={title} scores={scores} />;
}
