import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import type { Catalogue } from '../../shared/words/catalogue.js';
import { frameWords } from '../../shared/words/en/frame.js';
import { tabWords } from '../../shared/words/en/tabs.js';
import { LANGUAGE_COOKIE } from '../../shared/words/language-cookie.js';
import { LANGUAGES, TRANSLATIONS } from '../../shared/words/languages.js';

export type PageWords = Pick<Catalogue, 'frameWords' | 'tabWords'>;

export const ENGLISH: PageWords = { frameWords, tabWords };

const known = (tag: unknown): string | undefined => LANGUAGES.find((language) => language === tag);

/** The language of the address's `lang`, or else of the page's switch, or else the browser's preference. */
export async function chooseLanguage(
  request: Request,
  response: Response,
): Promise<{ language: string; words: PageWords }> {
  const { name, seconds } = LANGUAGE_COOKIE;
  const switched = known(parseCookie(request.get('Cookie') ?? '')[name]);
  // Safari keeps a script's cookie for a week only.
  if (switched) response.cookie(name, switched, { maxAge: seconds * 1000, sameSite: 'lax' });
  response.vary('Accept-Language').vary('Cookie');
  const language = known(request.query.lang) ?? switched ?? (request.acceptsLanguages(LANGUAGES) || 'en');
  return { language, words: (await TRANSLATIONS[language]?.()) ?? ENGLISH };
}
