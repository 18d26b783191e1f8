import { englishDataset, englishRecommendedTransformers, type MatchPayload, RegExpMatcher } from 'obscenity';

/** Real names, or their beginnings, in which the library's patterns find a rude word and the rules below don't help. */
const REAL_NAMES =
  `dickson dickinson dickerson dickens dicki dicker dildora fukud fukus fukui fukuo fukuy fukum fuks penistone shital
  pissarro wankhede porntip pornthip bích liebich angga Гліб`.split(/\s+/);

let matcher: RegExpMatcher | undefined;

function newMatcher(): RegExpMatcher {
  const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
  return new RegExpMatcher({
    blacklistedTerms,
    whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
    ...englishRecommendedTransformers,
  });
}

/** Names in many languages have these in them, as Annalena and Negrón do, so each counts only as a word or in a compound. */
const ANYWHERE_IN_NAMES = new Set(
  'abo anal anus arse ass chink cum fag kike negro orgy semen tit turd'.split(' '),
);
/** The same, unless it begins the word: Lakshit, Goedicke. */
const LATE_IN_NAMES = new Set(['dick', 'shit']);
/** What English joins to a rude word. */
const COMPOUND_START =
  /(?:big|bull|dip|dumb|eat|fat|holy|horse|dog|bat|ape|jack|kick|lick|suck|smart|little|tiny|small|huge|hairy|my|your|ur|mr|the|of|no|love)$/;
const COMPOUND_END =
  /^(?:e?s|z|g?y?|t?ies|g?ots?)?$|^(?:ho+le|head|face|hat|wipe|bag|lick|suck|eat|lov|lord|master|boy|girl|man$|king|shot|sex|munch|clown|burger|dump|demon|oid)/;

function counts(text: string, match: MatchPayload): boolean {
  const term = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
  if (!ANYWHERE_IN_NAMES.has(term) && !LATE_IN_NAMES.has(term)) return true;
  // The rest of its word. In "BigDick" a capital begins another.
  const [ahead, behind] = [text.slice(0, match.startIndex), text.slice(match.endIndex + 1)];
  const startsWord = /\p{Ll}$/u.test(ahead) && /\p{Lu}/u.test(text.charAt(match.startIndex));
  const before = startsWord ? '' : (/[\p{L}\p{M}]*$/u.exec(ahead)?.[0] ?? '').toLowerCase();
  const after = (/^(?:[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll}))/u.exec(behind)?.[0] ?? '').toLowerCase();
  if (COMPOUND_START.test(before)) return true;
  return before === '' && (LATE_IN_NAMES.has(term) || COMPOUND_END.test(after));
}

/** What a class tries first, and the library lets through. */
const MORE = /hitler|\bnazis?\b|phuck|dumbass|jackass|\u{1f595}/iu;

/** What stands between two letters that each stand alone, as in "r.u.d.e". */
const SPACING = /(?<=(?<!\p{L})\p{L})\P{L}+(?=\p{L}(?!\p{L}))/gu;

/** In English only. */
export function isRude(name: string): boolean {
  matcher ??= newMatcher();
  // The surname Fu is also the start of a pattern.
  const rest = name.replace(/(?<!\S)Fu(?!\S)/g, '');
  return [rest, rest.replace(SPACING, '')].some(
    (text) => MORE.test(text) || matcher?.getAllMatches(text).some((match) => counts(text, match)),
  );
}
