import type { doorWords, passWords } from './en/door.js';
import type { fileWords } from './en/files.js';
import type { frameWords, nameWords, tabWords } from './en/frame.js';
import type { homeWords, watchWords } from './en/home.js';
import type { meWords } from './en/me.js';
import type { memberWords, paperWords } from './en/members.js';
import type { operatorWords } from './en/operator.js';
import type { pairingWords } from './en/pairing.js';
import type { refusalWords } from './en/refusals.js';
import type { safetyWords } from './en/safety.js';
import type { sharingWords } from './en/sharing.js';
import type { tableWords } from './en/table.js';
import type { viewWords } from './en/view.js';

/** The same messages with the same parameters, in any words. */
export type Translated<English> = English extends string
  ? string
  : English extends (...params: infer Params) => infer Message
    ? (...params: Params) => Translated<Message>
    : { [Name in keyof English]: Translated<English[Name]> };

/** All that the page says outside the games, in the parts that it fetches. Another language's file exports each of them. */
export interface Catalogue {
  viewWords: Translated<typeof viewWords>;
  watchWords: Translated<typeof watchWords>;
  sharingWords: Translated<typeof sharingWords>;
  memberWords: Translated<typeof memberWords>;
  paperWords: Translated<typeof paperWords>;
  doorWords: Translated<typeof doorWords>;
  fileWords: Translated<typeof fileWords>;
  frameWords: Translated<typeof frameWords>;
  homeWords: Translated<typeof homeWords>;
  meWords: Translated<typeof meWords>;
  nameWords: Translated<typeof nameWords>;
  operatorWords: Translated<typeof operatorWords>;
  pairingWords: Translated<typeof pairingWords>;
  passWords: Translated<typeof passWords>;
  refusalWords: Translated<typeof refusalWords>;
  safetyWords: Translated<typeof safetyWords>;
  tabWords: Translated<typeof tabWords>;
  tableWords: Translated<typeof tableWords>;
}

/** The page's languages besides English, by the tag that names their file. */
export const TRANSLATIONS: Record<string, () => Promise<Catalogue>> = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  pt: () => import('./pt.js'),
};

/** English comes first, for a browser that prefers none of them. */
export const LANGUAGES: string[] = ['en', ...Object.keys(TRANSLATIONS)];

/** A room's link gets a build of the page with nothing but rooms in it. `main` has every page. */
export const BUILDS = ['main', 'room'] as const;

/** The page's script in a language, under /assets. */
export function entryOf(build: (typeof BUILDS)[number], language: string): string {
  return language === 'en' ? `${build}.js` : `${build}-${language}.js`;
}
