import { customAlphabet } from 'nanoid';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/room/code.js';

/** The letters that digits pass for. */
const LOOKS_LIKE: Record<string, string> = { 3: 'E', 4: 'A', 6: 'G', 7: 'T', 9: 'G' };
/** A V passes for a U, and a Y for an I. */
const VOWELS = /[AEVY]/g;

/** Insults, slurs and hate signs, as they read with no vowels. */
const SKELETONS =
  /F[CKQ]|[CKQ]NT|D[CK]K|CCK|PR[CK]K|NGG|NGR|FGG|FGT|KKK|B?TCH|TWT|WNK|WTF|PRN|RTRD|TRD|CHNK|TRNN|JZZ|NZ|WHR|XXX|GGG|HH|MF|BJ/;
/** Those that need the vowels that a code can spell. */
const WORDS = /FAG|KYK|DYK|RAP[EY]|PED|CVM|JEW|GAY|FAT|JAP|PAK|WAP|TAT[AT]|TYT|WANK|CRAP|DVMB|[GC]VCK/;

export function readsRudely(code: string): boolean {
  const letters = code.replace(/\d/g, (digit) => LOOKS_LIKE[digit] ?? digit);
  return code.includes('69') || WORDS.test(letters) || SKELETONS.test(letters.replace(VOWELS, ''));
}

const anyCode = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** A code that is fit to stand on a classroom's wall. */
export function newCode(length: number = CODE_LENGTH): string {
  for (;;) {
    const code = anyCode(length);
    if (!readsRudely(code)) return code;
  }
}
