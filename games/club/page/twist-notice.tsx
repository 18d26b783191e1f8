import type { VNode } from 'preact';
import type { Twist } from '../twists.js';
import { twistWords as words } from '../words/en/twists.js';

export function TwistNotice({
  twist: { name, most, least, closed, purses, energy },
}: {
  twist: Twist;
}): VNode {
  const rules = [
    most !== undefined && words.cap({ most }),
    purses && words.purses({ least: Math.min(...purses), most: Math.max(...purses) }),
    closed && words.closed({ lanes: closed.map(String) }),
    energy !== undefined && words.purses({ least: energy, most: energy }),
    least && words.least({ least }),
  ];
  return (
    <p class="notice twist">
      <strong>{words.titles[purses && new Set(purses).size === 1 ? 'purse' : name]}</strong>{' '}
      {rules.filter(Boolean).join(' ')}
    </p>
  );
}
