import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';
import { describeRefusal } from '../../../client/page/ui/refusals.js';
import { RefusedError } from '../../../shared/protocol/answers.js';
import { refuseFile, refuseFor } from '../../../shared/protocol/refusals.js';
import { cause, problemsFrom } from '../../../shared/text/reading.js';

const PAGE = new URL('../../../', import.meta.url);
const SPOKEN_PROPS =
  /^(aria-(label|valuetext|description)|alt|title|placeholder|label|legend|text|valueText|yes|no|words)$/;
const SPEAKING_CALLS = /^(toast|useAlert)$/;

/** The literal text that an expression can come to. */
function textsOf(node): string[] {
  if (node?.type === 'Literal' || node?.type === 'JSXText')
    return typeof node.value === 'string' ? [node.value] : [];
  if (node?.type === 'TemplateLiteral')
    return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(textsOf)];
  if (node?.type === 'JSXExpressionContainer') return textsOf(node.expression);
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(textsOf);
  return ['&&', '||', '??', '+'].includes(node?.operator) ? [node.left, node.right].flatMap(textsOf) : [];
}

function shownBy(node): unknown[] {
  if (node.type === 'JSXAttribute' && SPOKEN_PROPS.test(node.name.name)) return [node.value];
  if (node.type === 'Property' && SPOKEN_PROPS.test(node.key.name)) return [node.value];
  if (node.type === 'AssignmentPattern' && SPOKEN_PROPS.test(node.left.name)) return [node.right];
  if (node.type === 'CallExpression' && SPEAKING_CALLS.test(node.callee.name)) return node.arguments;
  // A flag of the command line is the same in every language.
  return node.openingElement?.name.name === 'code' ? [] : (node.children ?? []);
}

function wordsUnder(node): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const own = shownBy(node)
    .flatMap(textsOf)
    .filter((text) => /\p{L}/u.test(text));
  return [...own, ...Object.values(node).flatMap(wordsUnder)];
}

const wordsIn = (source: string, lang: 'ts' | 'tsx' = 'tsx'): string[] =>
  wordsUnder(parseAst(source, { lang }));

test('the page has no words but those of the catalogue', () => {
  const files = ['client', 'games']
    .flatMap((folder) =>
      readdirSync(new URL(folder, PAGE), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\/page\/.*\.tsx?$/.test(file));
  expect(files).toEqual(expect.arrayContaining(['client/page/main.tsx', 'games/duel/page/view.tsx']));
  const found = files.flatMap((file) =>
    wordsIn(readFileSync(new URL(file, PAGE), 'utf8'), file.endsWith('x') ? 'tsx' : 'ts').map(
      (text) => `${file}: ${text}`,
    ),
  );
  expect(found).toEqual([]);
});

test.each([
  '<p>Hello</p>',
  "<>{isNew && 'Hello'}</>",
  '<a aria-label="Hello" class="other" />',
  "<Confirm yes={isNew ? words.yes : 'Hello'} />",
  'toast(`Hello`)',
  "const jump = { key: 'Home', label: 'Hello' }",
])('a word that bypasses the catalogue is found: %s', (source) => {
  expect(wordsIn(source)).toEqual(['Hello']);
});

test('a refusal is worded from its reason, and by its own message if the reason is unknown', () => {
  const shown = (error) => describeRefusal(new RefusedError({ ...error, message: 'As sent.' }));
  expect(shown(refuseFor('forbidden', 'game_over').error)).toBe('The game is over.');
  expect(shown(refuseFor('forbidden', 'not_your_turn', { side: 'red' }).error)).toBe("It is Red's turn.");
  for (const reason of ['cell_taken', 'constructor', 'wrong_ply'])
    expect(shown({ code: 'forbidden', reason })).toBe('As sent.');

  const problems = Array.from({ length: 23 }, (_, index) =>
    problemsFrom([cause('nobody_can_win')], index + 1),
  ).flat();
  const { error } = refuseFile(problems);
  expect(shown({ ...error, params: { ...error.params, text: 'As sent.' } })).toMatch(
    /^Line 1: Nobody can win.*and 3 more\.$/s,
  );
});
