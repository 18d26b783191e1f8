import { isWithinSlips } from 'duelhall/kit';
import { HOUSE_NAMES } from '../dueler.js';
import { COLUMNS, houseOf } from './values.js';

/** A number, or one typed with the letters that look like 0 and 1. */
const NUMBER_LIKE = /^[-+]?[\dOol][\dOol.]*$/;
const YEAR = /^(19|20)\d\d$/;
const HOUSE_LETTER_THEN_DIGIT = /[^\p{L}\d'’][GRHS][^\p{L}\d]{0,3}\d/iu;
const FULL_NAMES = Object.values(HOUSE_NAMES);
/** As in `HarryG1005`. The capital tells it from `Class101`. */
const RUN_TOGETHER = new RegExp(`\\p{Ll}(?:[GRHS]|${FULL_NAMES.join('|')}) ?\\d`, 'u');
/** What comes before a house in a title, and is nobody's name. */
const LINKING_WORD = /^(?:vs?\.?|versus|against|and|of|for|from|in|the|house|team)$|[&:–—-]$/i;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)$/i;
const MAX_SLIPS = 2;

/**
 * Whether a line above the first dueler may be skipped. In doubt it may not:
 * a title that is refused costs its author a `#`, but a dueler who is skipped changes the result.
 */
export function looksLikeTitle(line: string): boolean {
  const words = line.split(/[\s,;|"“”()]+/).filter((word) => word !== '');
  const isNumber = words.map((word) => NUMBER_LIKE.test(word) && !YEAR.test(word));
  const numbersInLast = (count: number): number => isNumber.slice(-count).filter(Boolean).length;
  const cells = line.split(/[,;\t]/).filter((cell) => cell.trim() !== '');
  const hasHouse = words.some(resemblesHouse);

  const looksLikeDueler =
    words.some((word) => word.length === 1 && houseOf(word)) ||
    HOUSE_LETTER_THEN_DIGIT.test(line) ||
    RUN_TOGETHER.test(line) ||
    isNameThenHouse(words) ||
    (hasHouse && numbersInLast(3) > 0) ||
    (hasHouse && cells.length > 1 && cells.some((cell) => resemblesHouse(cell.trim()))) ||
    numbersInLast(2) === 2 ||
    numbersInLast(COLUMNS.length) >= 3 ||
    (words.length >= COLUMNS.length && numbersInLast(3) === 2) ||
    cells.length >= COLUMNS.length;
  return !looksLikeDueler;
}

/** `Ron Gryffindor` and `Ron Gryffindor ten`, but not `Gryffindor vs Slytherin` or `Our Gryffindor roster`. */
function isNameThenHouse(words: readonly string[]): boolean {
  const at = words.findIndex(resemblesHouse);
  if (at < 1 || LINKING_WORD.test(words[at - 1] ?? '')) return false;
  const next = words[at + 1];
  return next === undefined || NUMBER_WORD.test(next);
}

/** A house, however it is spelled. `Gryffindors` and `Gryffindor!` are no slips, and belong in titles. */
function resemblesHouse(word: string): boolean {
  if (houseOf(word)) return true;
  if (/(?:s|\P{L})$/iu.test(word)) return false;
  return FULL_NAMES.some((name) => isWithinSlips(word.toLowerCase(), name.toLowerCase(), MAX_SLIPS));
}
