import { COLUMNS, houseOf } from './values.js';

/** A number, or one typed with the letters that look like 0 and 1. */
const NUMBER_LIKE = /^[-+]?[\dOol][\dOol.]*$/;
const YEAR = /^(19|20)\d\d$/;
const HOUSE_LETTER_THEN_DIGIT = /[^\p{L}\d'’][GRHS][^\p{L}\d]{0,3}\d/iu;

/**
 * Whether a line above the first dueler may be skipped. In doubt it may not:
 * a title that is refused costs its author a `#`, but a dueler who is skipped changes the result.
 */
export function looksLikeTitle(line: string): boolean {
  const words = line.split(/[\s,;|"“”()]+/).filter((word) => word !== '');
  const isNumber = words.map((word) => NUMBER_LIKE.test(word) && !YEAR.test(word));
  const numbersInLast = (count: number): number => isNumber.slice(-count).filter(Boolean).length;
  const cells = line.split(/[,;\t]/).filter((cell) => cell.trim() !== '');
  const hasHouse = words.some((word) => houseOf(word));

  const looksLikeDueler =
    words.some((word) => word.length === 1 && houseOf(word)) ||
    HOUSE_LETTER_THEN_DIGIT.test(line) ||
    (hasHouse && numbersInLast(3) > 0) ||
    (hasHouse && cells.length > 1 && cells.some((cell) => houseOf(cell.trim()))) ||
    numbersInLast(2) === 2 ||
    numbersInLast(COLUMNS.length) >= 3 ||
    (words.length >= COLUMNS.length && numbersInLast(3) === 2) ||
    cells.length >= COLUMNS.length;
  return !looksLikeDueler;
}
