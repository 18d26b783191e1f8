import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseCookie } from 'cookie';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import {
  type GameCard,
  type GameOption,
  LANGUAGE_COOKIE,
  type OwnPages,
  PICTURE,
} from '../../shared/protocol/messages.js';
import { CODE_ALPHABET, CODE_LENGTH, isLoopbackHost, normalizeCode } from '../../shared/room/code.js';
import type { Game } from '../../shared/room/define-game.js';
import { optionsOf } from '../../shared/seats/referee.js';
import { LEVELS } from '../../shared/table/state.js';
import { type Catalogue, entryOf, LANGUAGES, TRANSLATIONS } from '../../shared/words/catalogue.js';
import { frameWords, tabWords } from '../../shared/words/en/frame.js';
import { UserError } from '../base/errors.js';
import type { Identity } from '../base/identity.js';
import { builtPath } from '../base/settings.js';
import { listingOf } from '../lobby/lobby.js';
import type { Room } from '../rooms/room.js';
import { type FindRoom, httpStatusOf } from './api.js';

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

export interface Site {
  hasOperator: boolean;
  hasLobby: boolean;
  publicUrl: string | undefined;
  /** The service's address on the local network, if it has one. */
  networkUrl(): string | undefined;
}

/** The tab's title is in the reader's language. A link's preview is shown to others, and stays English. */
interface Preview {
  title(words: PageWords, language: string): string;
  description: string;
  /** The whole address of a room's picture. Only a room has one. */
  picture?: string;
}

function titled(page: keyof PageWords['tabWords']['titles']): Preview['title'] {
  return ({ tabWords }) => `${tabWords.titles[page]} · duelhall`;
}

const HOME: Preview = {
  title: () => 'duelhall',
  description: 'Play and watch board games, live with friends. No account needed.',
};
const WATCH: Preview = { title: titled('watch'), description: 'The best game in the hall, live.' };
const MISSING: Preview = { title: titled('missing'), description: 'There is no room at this link.' };

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function previewOf(room: Room, serviceUrl: string): Preview {
  const { hostName, title, detail, joinable } = listingOf(room);
  return {
    title: ({ tabWords }, language) => {
      if (title) return title;
      const game = textsOf(room.log.game, language).title;
      const { host, parent } = room.log.state;
      return host && !parent ? tabWords.room({ game, host: hostName ?? null }) : game;
    },
    description: `${detail}. Open the link to ${joinable ? 'play or watch' : 'watch'}. Room ${room.code}.`,
    // A chat keeps a picture for as long as its address stays the same.
    picture: `${serviceUrl}/api/rooms/${room.code}/${PICTURE.file}?seq=${room.log.seq}`,
  };
}

interface Contents {
  build: string;
  /** By language. */
  games: Record<string, GameCard[]>;
  titles: Record<string, [game: string, title: string][]>;
  /** Which of the page's controls this server has a use for. */
  offers: string[];
  /** What each entry script imports, so that a browser can fetch both at once. */
  chunks: Record<string, string[]>;
}

/** A game's words in a language, over its English ones. */
function textsOf(
  game: Game,
  language: string,
): Pick<GameCard, 'title' | 'description' | 'seatNames' | 'words'> {
  const words = { ...game.words?.en, ...game.words?.[language] };
  const {
    title = game.title,
    description = game.description ?? '',
    seatNames = game.seating?.seatNames ?? [],
  } = words;
  return { title: String(title), description: String(description), seatNames: [seatNames].flat(), words };
}

/** The games' pages outside their rooms, by path. */
export function gamePagesOf(games: ReadonlyMap<string, Game & { pages?: OwnPages }>): [string, Preview][] {
  return [...games.values()].flatMap((game) =>
    Object.entries(game.pages ?? {}).map(
      ([path, { title, description = HOME.description }]): [string, Preview] => [
        path,
        { title: (_words, language) => `${textsOf(game, language).words[title]} · duelhall`, description },
      ],
    ),
  );
}

/** The page has a field for a choice, a flag, a number or a text. */
function hasField({ type = '', enum: choices }: GameOption): boolean {
  return choices !== undefined || ['boolean', 'integer', 'number', 'string'].includes(type);
}

/** A dry run of a match with no options, as pairing asks for one. A game that needs some may throw. */
function takesPair({ name, setUpMatch }: Game): boolean {
  try {
    return setUpMatch?.({ game: name }, ['a'.repeat(22), 'b'.repeat(22)], Math.random).ok === true;
  } catch {
    return false;
  }
}

function cardOf(game: Game, language: string): GameCard {
  const { name, styles, seating, levels } = game;
  const options: GameCard['options'] = seating?.options ?? optionsOf(game.requestSchema);
  const takesTwo = takesPair(game);
  return {
    name,
    ...textsOf(game, language),
    hasStyles: styles !== undefined,
    options: Object.fromEntries(Object.entries(options).filter(([, option]) => hasField(option))),
    levels: LEVELS.filter((level) => seating && levels?.includes(level)),
    hasClock: seating?.hasClock ?? false,
    hasSecrets: seating?.hasSecrets ?? false,
    canMatch: seating ? seating.min <= 2 && seating.max >= 2 : takesTwo,
    canPair: takesTwo && (seating?.max ?? 2) === 2,
  };
}

/** The games' own files by their names under /assets/games. Nothing else of their folders is served. */
function filesOf(games: Iterable<Game>): Map<string, string> {
  const files = new Map<string, string>();
  for (const { name, view, styles } of games)
    for (const [ending, url] of Object.entries({ js: view, css: styles })) {
      if (!url) continue;
      const path = url.href.startsWith('file:') ? fileURLToPath(url.href) : null;
      if (!path || !existsSync(path))
        throw new UserError(`The game ${name} names a file that isn't on this machine: ${path ?? url.href}.`);
      files.set(`${name}.${ending}`, path);
    }
  return files;
}

/** The same in every language. Differs with any change to the page, as these files hold the hashed names of all the others. */
function buildOf(assets: string, gameFiles: Iterable<string>): string {
  const hash = createHash('sha256');
  const paths = readdirSync(assets)
    .filter((file) => /\.(js|css)$/.test(file))
    .sort()
    .map((file) => join(assets, file));
  for (const path of [...paths, ...gameFiles].filter(existsSync)) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 16);
}

/** Every address in the page is relative to `base`, so that it works under any path. */
function pageHtml(
  preview: Preview,
  { language, words }: { language: string; words: PageWords },
  base: string,
  shareUrl: string,
  { build, games, titles, offers, chunks }: Contents,
  user?: Identity,
): string {
  const { title, description, picture } = preview;
  const entry = entryOf(picture ? 'room' : 'main', language);
  const preloads = chunks[entry] ?? [];
  const pictureTags = `<meta property="og:image" content="${escapeHtml(picture ?? '')}">
<meta property="og:image:width" content="${PICTURE.width}">
<meta property="og:image:height" content="${PICTURE.height}">
<meta name="twitter:card" content="summary_large_image">
`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark light">
<base href="${base}">
<title>${escapeHtml(title(words, language))}</title>
<meta name="description" content="${escapeHtml(description)}">
<meta property="og:site_name" content="duelhall">
<meta property="og:title" content="${escapeHtml(title(ENGLISH, 'en'))}">
<meta property="og:description" content="${escapeHtml(description)}">
${picture ? pictureTags : ''}<meta name="share-url" content="${escapeHtml(shareUrl)}">
<meta name="build" content="${build}">
<meta name="languages" content="${LANGUAGES.join(' ')}">
<meta name="offers" content="${offers.join(' ')}">
<meta name="games" content="${escapeHtml(JSON.stringify(games[language]))}">
<meta name="titles" content="${escapeHtml(JSON.stringify(titles[language]))}">
${user ? `<meta name="user" content="${escapeHtml(user.name)}">\n` : ''}<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/main.css">
<script type="module" src="assets/${entry}"></script>
${preloads.map((file) => `<link rel="modulepreload" href="assets/${file}">\n`).join('')}</head>
<body><noscript>${escapeHtml(words.tabWords.needsScript)}</noscript><div id="app"></div></body>
</html>
`;
}

/** Read as the page reads it, or a link could be framed and yet show a view that acts. */
export function isEmbed({ originalUrl }: Request): boolean {
  return new URLSearchParams(/\?(.*)/s.exec(originalUrl)?.[1]).get('view') === 'embed';
}

/** From a path back to the service's own address, whatever a proxy has stripped. */
function baseOf({ path }: Request): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

/** For a server that is ours alone. A projector shows the address above the code, and people type them as one. */
export const answerStrayPath: RequestHandler = async (request, response) => {
  const code = normalizeCode(request.path.slice(1)) ?? '';
  if (CODE_PATTERN.test(code)) return response.redirect(`r/${code}`);
  const { language, words } = await chooseLanguage(request, response);
  response
    .status(404)
    .type('html')
    .send(`<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>${escapeHtml(MISSING.title(words, language))}</title>
<link rel="stylesheet" href="${baseOf(request)}assets/main.css">
<main class="message">
<h1>${escapeHtml(words.tabWords.noPage)}</h1>
<a href="${baseOf(request)}" class="button primary">${escapeHtml(words.frameWords.room.goHome)}</a>
</main>
</html>
`);
};

export function pageRoutes(findRoom: FindRoom, site: Site, games: ReadonlyMap<string, Game>): Router {
  const assets = builtPath('page');
  const gameFiles = filesOf(games.values());
  const withViews = [...games.values()].filter(({ view }) => view);
  const contents = {
    build: buildOf(assets, gameFiles.values()),
    games: Object.fromEntries(
      LANGUAGES.map((language) => [language, withViews.map((game) => cardOf(game, language))]),
    ),
    titles: Object.fromEntries(
      LANGUAGES.map((language) => [
        language,
        [...games].map(([name, game]): [string, string] => [name, textsOf(game, language).title]),
      ]),
    ),
    chunks: JSON.parse(readFileSync(join(assets, 'chunks.json'), 'utf8')),
    offers: [...(site.hasOperator ? ['report'] : []), ...(site.hasLobby ? ['lobby'] : [])],
  };

  async function send(request: Request, response: Response, preview: Preview): Promise<void> {
    // Only someone on the machine itself needs its network address, so only they are told it.
    const shareUrl = site.publicUrl ?? (isLoopbackHost(request.hostname ?? '') ? site.networkUrl() : '');
    const user = isEmbed(request) ? undefined : response.locals.user;
    const reader = await chooseLanguage(request, response);
    response.set('Cache-Control', 'no-cache').type('html');
    response.send(pageHtml(preview, reader, baseOf(request), shareUrl ?? '', contents, user));
  }

  // Express fails on a stray % before any route is asked.
  const answerMangledLink: ErrorRequestHandler = (error, request, response, next) => {
    if (!(error instanceof URIError && /^\/r\//i.test(request.path))) return next(error);
    return send(request, response.set('X-Robots-Tag', 'noindex').status(400), MISSING);
  };

  const router = Router();
  for (const [path, preview] of gamePagesOf(games))
    router.get(path, (request, response) => send(request, response, preview));
  return router
    .get('/assets/games/:file', (request, response, next) => {
      const path = gameFiles.get(request.params.file);
      if (path)
        response.set('Cache-Control', 'no-cache').sendFile(path, { dotfiles: 'allow', cacheControl: false });
      else next();
    })
    .use(
      '/assets',
      express.static(assets, {
        index: false,
        redirect: false,
        // A chunk's name changes with its content.
        setHeaders: (response, path) =>
          response.set(
            'Cache-Control',
            dirname(path) === assets ? 'no-cache' : 'max-age=31536000, immutable',
          ),
      }),
    )
    .get('/', async (request, response) => {
      // Mounted at /games, the page's relative addresses need the slash of /games/.
      if (request.originalUrl.split('?')[0]?.endsWith('/')) await send(request, response, HOME);
      else response.redirect(`${request.baseUrl}/`);
    })
    .get('/watch', (request, response) => send(request, response, WATCH))
    .get('/me', (request, response) =>
      send(request, response.set('X-Robots-Tag', 'noindex'), { ...HOME, title: titled('me') }),
    )
    .get('/operator', (request, response, next) =>
      site.hasOperator
        ? send(request, response.set('X-Robots-Tag', 'noindex'), { ...HOME, title: titled('operator') })
        : next(),
    )
    .get('/r/:code', async (request, response) => {
      const found = await findRoom(request);
      response.set('X-Robots-Tag', 'noindex').status(found.ok ? 200 : httpStatusOf(found.error.code));
      await send(
        request,
        response,
        found.ok
          ? previewOf(
              found.room,
              site.publicUrl ?? `${request.protocol}://${request.get('Host')}${request.baseUrl}`,
            )
          : found.error.code === 'not_found'
            ? MISSING
            : HOME,
      );
    })
    .use(answerMangledLink);
}
