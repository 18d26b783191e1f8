import { describe, expect, it } from 'vitest';
import { printable, quoted } from '../../../shared/text/printable.js';

describe('printable', () => {
  it('spells out escapes, line ends and bidi overrides', () => {
    expect(printable('a\x1b[2J\n\x9b\u202eb')).toBe('a\\u001b[2J\\u000a\\u009b\\u202eb');
  });

  it('leaves scripts, joiners and emoji alone', () => {
    const text = 'Zoë 张伟 علی\u200cرضا 👩\u200d🚀';
    expect(printable(text)).toBe(text);
  });

  it('cuts a quoted value short without halving a character', () => {
    expect(quoted(`a${'🦉'.repeat(50)}`)).toBe(`"a${'🦉'.repeat(39)}…"`);
  });
});
