import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, UserError } from '../server/base/errors.js';
import type { Game } from '../shared/room/define-game.js';

export async function loadGame(file: string): Promise<Game> {
  if (!existsSync(file)) throw new UserError(`Can't load the game ${file}: there is no such file.`);
  const { href } = pathToFileURL(resolve(file));
  const module = await import(href).catch((error) => {
    // Node reads no TypeScript before 22.18, and only some of it since.
    if (/\.[cm]?tsx?$/.test(file) && /^ERR_(UNKNOWN_FILE_EXTENSION|UNSUPPORTED_.*TYPE)/.test(error?.code))
      throw new UserError(
        `Can't load the game ${file}: this Node can't run it as TypeScript. Compile it, as with "npx tsc --module nodenext ${file}", and give --game the JavaScript file.`,
      );
    const place = String(error?.stack)
      .split('\n')
      .find((line) => /^\s+at /.test(line) && line.includes(href));
    const advice = /outside a module|token 'export'/.test(messageOf(error))
      ? 'A game is an ES module: put "type": "module" in its package.json.'
      : `"node --check ${file}" shows the line.`;
    throw new UserError(
      [
        `Can't load the game ${file}: ${messageOf(error)}`,
        ...(place ? [place] : error instanceof SyntaxError ? [advice] : []),
      ].join('\n'),
    );
  });
  if (!module.default) throw new UserError(`Can't load the game ${file}: it has no default export.`);
  return module.default;
}
