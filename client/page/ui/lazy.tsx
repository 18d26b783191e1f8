import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { checkForUpgrade } from '../upgrades.js';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => VNode | null {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    useLayoutEffect(() => {
      if (Loaded) return setOutcome('loaded');
      load().then(
        (component) => {
          Loaded = component;
          setOutcome('loaded');
        },
        () => {
          setOutcome('failed');
          void checkForUpgrade();
        },
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A load waits out any time offline, so this part is gone from the server, as after an upgrade.
    return outcome === 'failed' ? (
      <p class="notice" role="alert">
        {words.trouble.unfetched}{' '}
        <button type="button" onClick={() => location.reload()}>
          {words.trouble.reload}
        </button>
      </p>
    ) : null;
  };
}
