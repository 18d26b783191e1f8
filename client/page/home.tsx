import type { VNode } from 'preact';
import { Home } from './home/home-page.js';
import { HOME_PARTS } from './room/view.js';
import { lazy } from './ui/lazy.js';

const Channel = lazy(async () => (await import('./watch/channel.js')).Channel);
const MePage = lazy(async () => (await import('./me/page.js')).MePage);
const OperatorPage = lazy(async () => (await import('./operator/page.js')).OperatorPage);

/** Every page but a room's. `section` is the first part of its path, and `name` the last. */
export function OtherPage({ section, name }: { section: string; name: string }): VNode {
  if (section === 'watch') return <Channel />;
  if (section === 'me') return <MePage />;
  if (section === 'operator') return <OperatorPage />;
  const Section = [...HOME_PARTS.values()].find(({ sections }) => sections?.[section])?.sections?.[section];
  return Section ? <Section name={name} /> : <Home />;
}
