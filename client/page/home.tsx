import type { VNode } from 'preact';
import { Home } from './home/home-page.js';
import { type GamePages, HOME_PARTS } from './room/view.js';
import { lazy } from './ui/lazy.js';

const Channel = lazy(async () => (await import('./watch/channel.js')).Channel);
const MePage = lazy(async () => (await import('./me/page.js')).MePage);
const OperatorPage = lazy(async () => (await import('./operator/page.js')).OperatorPage);

/** Every page but a room's. `section` is the first part of its path, and `name` the last. */
export function OtherPage({
  section,
  name,
  pages,
}: {
  section: string;
  name: string;
  pages: GamePages;
}): VNode {
  if (section === 'watch') return <Channel pages={pages} />;
  if (section === 'me') return <MePage pages={pages} />;
  if (section === 'operator') return <OperatorPage pages={pages} />;
  const Section = [...HOME_PARTS.values()].find(({ sections }) => sections?.[section])?.sections?.[section];
  return Section ? <Section name={name} /> : <Home pages={pages} />;
}
