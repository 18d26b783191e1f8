import type { ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { Display } from '../../duel/page/projector.js';
import { clubWords as words } from '../words/en/club.js';
import { describeReadiness, useClubShow } from './progress.js';

export function Preview(props: ViewProps<'club'>): VNode {
  const status = props.play.stage === 'deployment' && (
    <div class="status-line">
      <strong>{words.deployment.projected}</strong>
      <span>{describeReadiness(props.play)}</span>
    </div>
  );
  return <Display show={useClubShow(props)} status={status} />;
}
