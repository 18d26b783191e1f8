import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Real names, or their beginnings, in which the library's patterns find a rude word. */
const REAL_NAMES =
  `dickson dickinson dickerson dickens dickie dicker analisa analise analia anália analía analy anush fukud fukus fukui
  fukuo fukuy fukum cumming cummins cumhur penistone shital harshit dikshit darshit semenov semenya fagan fagund
  pissarro arsène arsene arsen wankhede porntip pornthip chinkara turdi`.split(/\s+/);

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcher = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
  ...englishRecommendedTransformers,
});

/** What a class tries first, and the library lets through. */
const MORE = /hitler|\bnazis?\b|phuck|\u{1f595}/iu;

/** What stands between two letters that each stand alone, as in "r.u.d.e". */
const SPACING = /(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu;

/** In English only. */
export function isRude(name: string): boolean {
  return [name, name.replace(SPACING, '')].some((text) => MORE.test(text) || matcher.hasMatch(text));
}
