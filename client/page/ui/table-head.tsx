import type { VNode } from 'preact';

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
