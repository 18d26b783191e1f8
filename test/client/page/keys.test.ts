import { expect, test } from 'vitest';
import { keyOf } from '../../../client/page/ui/keys.js';

test.each([
  ['French 1', '&', 'Digit1', '', '1'],
  ['French 6, which is the hyphen too', '-', 'Digit6', '', '6'],
  ['French 6 with Shift', '6', 'Digit6', 'shiftKey', '6'],
  ['French bar on Windows', '|', 'Digit6', 'ctrlKey altKey', '|'],
  ['French key after 0', ')', 'Minus', '', '-'],
  ['Czech 1, which is the plus too', '+', 'Digit1', '', '1'],
  ['Swiss plus', '+', 'Digit1', 'shiftKey', '+'],
  ['Swedish plus, in the place of the hyphen', '+', 'Minus', '', '+'],
  ['German accent key', 'Dead', 'Equal', '', '='],
  ['German key beside Enter', '#', 'Backslash', '', '\\'],
  ['German bar on Linux', '|', 'IntlBackslash', 'AltGraph', '|'],
  ['German bar on a Mac', '|', 'Digit7', 'altKey', '|'],
  ['number pad', '4', 'Numpad4', '', '4'],
  ['shortcut for a tab', '1', 'Digit1', 'altKey', null],
  ['shortcut for zooming', '-', 'Minus', 'ctrlKey', null],
])('the %s', (_name, key, code, held, meaning) => {
  const modifiers = Object.fromEntries(held.split(' ').map((name) => [name, true]));
  expect(keyOf({ key, code, ...modifiers, getModifierState: (name) => name in modifiers })).toBe(meaning);
});
