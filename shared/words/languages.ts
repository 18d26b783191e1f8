import type { Catalogue } from './catalogue.js';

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
