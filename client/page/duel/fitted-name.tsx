import type { VNode } from 'preact';

/** A namesake's numeral, a dueler's number, or both. */
const ENDING = /( [IVXLC]+)?( \p{L}?\d{1,3})?$/u;

/** A long name is cut before its ending, which is what tells it from others like it. */
export function FittedName({ name }: { name: string }): VNode {
  const cut = name.search(ENDING);
  return (
    <bdi class="fitted">
      <span>{name.slice(0, cut)}</span>
      {name.slice(cut)}
    </bdi>
  );
}
