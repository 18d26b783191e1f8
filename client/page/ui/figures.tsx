import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function Figures({ figures }: { figures: [name: string, value: number][] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TableHead({ headings }: { headings: readonly (string | VNode)[] }): VNode {
  return (
    <thead>
      <tr>
        {headings.map((heading, place) => (
          <th key={place} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

const SMALLEST_FIT = 0.5;
/** One very long name is cut, rather than make all the others hard to read. */
const SMALLEST_FOR_A_NAME = 0.75;

const isCut = (name: Element): boolean => name.scrollWidth > name.clientWidth;

/** Nobody can scroll a projector, so this shrinks its text until all of it is in view. */
export function Fit({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  function fit(): void {
    const element = box.current;
    for (let scale = 1; element && scale >= SMALLEST_FIT; scale -= 0.04) {
      element.style.fontSize = `${scale}em`;
      const isTooTall = (element.firstElementChild as HTMLElement).offsetHeight > element.clientHeight;
      const cutsNames =
        scale > SMALLEST_FOR_A_NAME && [...element.querySelectorAll('.fitted span')].some(isCut);
      if (!isTooTall && !cutsNames && element.scrollWidth <= element.clientWidth) return;
    }
  }
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, []);
  return (
    <div ref={box} class="fit">
      <div>{children}</div>
    </div>
  );
}
